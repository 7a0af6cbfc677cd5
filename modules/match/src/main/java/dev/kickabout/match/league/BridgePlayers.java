package dev.kickabout.match.league;

import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Kits;
import dev.kickabout.game.camera.LensCalibration;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.leagues.bridge.PlayerFactory;
import dev.kickabout.match.camera.VisionPipeline;
import dev.kickabout.match.coach.Briefed;
import dev.kickabout.match.review.LivePage;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recorder;
import dev.kickabout.replay.recording.RunFiles;
import dev.kickabout.vision.Lenses;
import dev.kickabout.vision.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives a bridge the players of a playbook. Every robot has a clock of its own, so each gets a
 * recording of its own.
 */
public final class BridgePlayers implements PlayerFactory, AutoCloseable {
  private final Playbook playbook;
  private final Map<String, LensCalibration> calibrations;
  private final Lenses lenses = new Lenses();
  private final long seed;
  private final OrderBook orders;
  private final List<Path> recordings = new ArrayList<>();
  private final Optional<Path> folder;
  private final LivePage livePage;
  private final Consumer<String> news;
  private final Set<Recorder> open = new LinkedHashSet<>();
  private final Watcher warner;

  /** Records into {@code folder}, if there is one. The broadcast shows the robot that came last. */
  public BridgePlayers(
      Playbook playbook,
      Map<String, LensCalibration> calibrations,
      long seed,
      OrderBook orders,
      Optional<Path> folder,
      LivePage livePage,
      Consumer<String> news) {
    this.calibrations = calibrations;
    this.orders = orders;
    this.playbook = playbook;
    this.seed = seed;
    this.folder = folder;
    this.livePage = livePage;
    this.news = news;
    this.warner = new FaultLog(playbook.name(), news);
    folder.ifPresent(BridgePlayers::create);
  }

  /** A bench whose players nobody records, watches or hears from. */
  public static BridgePlayers unobserved(Playbook playbook) {
    return new BridgePlayers(
        playbook,
        Map.of(),
        0,
        OrderBook.empty(),
        Optional.empty(),
        new LivePage(Optional.empty()),
        news -> {});
  }

  private static void create(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  @Override
  public Frame decode(byte[] picture, Place place) {
    return Pictures.decode(picture, place);
  }

  @Override
  public Map<String, LensCalibration> lenses() {
    return calibrations;
  }

  @Override
  public Shot straighten(Shot shot, LensCalibration lens, Place place) {
    return lenses.straighten(shot, lens, place);
  }

  @Override
  public synchronized Recruit recruit(Briefing briefing) {
    long own = seed + briefing.number() - 1;
    Player player = playbook.player(briefing, own, warner);
    Optional<Recorder> recorder = folder.map(this::record);
    Player recorded =
        recorder.map(tape -> tape.seat(Team.OURS, briefing, own, player)).orElse(player);
    return new Robot(new Briefed(recorded, orders, Percept::time), briefing, recorder);
  }

  private Recorder record(Path in) {
    Path file = RunFiles.claim(in).recording();
    Header.Side ours = new Header.Side(Team.OURS, playbook.name(), playbook.files().texts());
    Recorder recorder =
        Recorder.create(file, new Header("bridge", seed, "", Optional.empty(), List.of(ours)));
    open.add(recorder);
    recordings.add(file);
    livePage.show(file);
    return recorder;
  }

  private synchronized void finish(Recorder recorder) {
    if (open.remove(recorder)) {
      recorder.close();
      news.accept("Recording: " + recorder.file());
    }
  }

  /** One for each robot that has come. */
  public synchronized List<Path> recordings() {
    return List.copyOf(recordings);
  }

  /** Ends the recordings of robots that are still playing. */
  @Override
  public synchronized void close() {
    List.copyOf(open).forEach(this::finish);
  }

  private final class Robot implements Recruit {
    private final Player player;
    private final Briefing briefing;
    private final Optional<Recorder> recorder;
    private Kits kits = Kits.BLUE_AGAINST_RED;

    /** Made at the first frame: a robot that sends none never loads the native code. */
    private @Nullable VisionPipeline pipeline;

    Robot(Player player, Briefing briefing, Optional<Recorder> recorder) {
      this.briefing = briefing;
      this.player = player;
      this.recorder = recorder;
    }

    @Override
    public Decision step(Percept percept, Sketch sketch) {
      return player.step(percept, sketch);
    }

    @Override
    public void dress(Kits worn) {
      kits = worn;
    }

    @Override
    public Look look(double time, List<Shot> shots, Set<String> asleep) {
      if (pipeline == null) {
        pipeline = VisionPipeline.of(playbook, briefing);
      }
      pipeline.dress(kits);
      return pipeline.look(time, shots, asleep);
    }

    @Override
    public void close() {
      if (pipeline != null) {
        pipeline.close();
      }
      recorder.ifPresent(BridgePlayers.this::finish);
    }
  }
}
