package dev.kickabout.match.league;

import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.match.review.LivePage;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recorder;
import dev.kickabout.replay.recording.RunFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a playbook's players for a league's server, on any thread, and records them if asked. */
public final class ServerPlayers implements Function<Briefing, Player>, AutoCloseable {
  private final Playbook playbook;
  private final long seed;
  private final Optional<Path> folder;
  private final LivePage livePage;
  private final Optional<AttemptLog> attempts;
  private final Watcher watcher;
  private @Nullable Recorder recorder;

  public ServerPlayers(
      Playbook playbook,
      long seed,
      Optional<Path> folder,
      Optional<Path> attemptsFile,
      LivePage livePage,
      Consumer<String> warnings) {
    this.livePage = livePage;
    this.playbook = playbook;
    this.seed = seed;
    this.folder = folder;
    Watcher warner = new FaultLog(playbook.name(), warnings);
    attempts = attemptsFile.map(file -> new AttemptLog(file, warner));
    watcher = attempts.map(Watcher.class::cast).orElse(warner);
  }

  /** A player's seed depends on its shirt alone, so it is the same in a process of its own. */
  @Override
  public synchronized Player apply(Briefing briefing) {
    long own = new SplittableRandom(seed).longs().skip(briefing.number()).findFirst().orElseThrow();
    Player player = playbook.player(briefing, own, watcher);
    if (folder.isEmpty()) {
      return player;
    }
    if (recorder == null) {
      Optional<Pitch> pitch = briefing.fixture().map(Fixture::pitch);
      Header.Side ours = new Header.Side(Team.OURS, playbook.name(), playbook.files().texts());
      String title = pitch.map(Pitch::name).orElse(playbook.name());
      Path file = RunFiles.claim(folder.get()).recording();
      recorder = Recorder.create(file, new Header(title, seed, "grass", pitch, List.of(ours)));
      livePage.show(file);
    }
    return recorder.seat(Team.OURS, briefing, own, player);
  }

  /** Where the players were recorded, once one has been made. */
  public synchronized Optional<Path> recording() {
    return Optional.ofNullable(recorder).map(Recorder::file);
  }

  /** Ends the recording of a match that is not played out. */
  public synchronized void breakOff() {
    if (recorder != null) {
      recorder.breakOff();
    }
    attempts.ifPresent(AttemptLog::write);
  }

  @Override
  public synchronized void close() {
    if (recorder != null) {
      recorder.close();
    }
    attempts.ifPresent(AttemptLog::write);
  }
}
