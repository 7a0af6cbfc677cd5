package dev.kickabout.match.camera;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import dev.kickabout.simulator.Simulation;
import dev.kickabout.simulator.Viewpoint;
import dev.kickabout.simulator.internal.camera.CameraRig;
import dev.kickabout.vision.ground.Jerseys;
import dev.kickabout.vision.ground.ProcessedShot;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Takes away the simulator's sightings, and gives players what they find in rendered pictures. */
public final class CameraEyes implements AutoCloseable {
  private static final double SECONDS_BETWEEN_PICTURES = 0.2;

  /** Free ground round the pitch or the scene's things, in metres. */
  private static final double RUN_OFF = 3;

  private static final double LEAST_ROOM = 7;

  private final Simulation simulation;
  private final CameraRig cameraRig;
  private final Map<Seat, Viewer> viewers = new IdentityHashMap<>();

  /**
   * Loads each player's perceptors.
   *
   * @throws InputException unless the scene's players are humanoids
   */
  public CameraEyes(Match match, Simulation simulation) {
    Scene scene = match.scene();
    if (!(scene.body() instanceof Humanoid)) {
      throw new InputException(
          Place.of(scene.name()),
          "a " + scene.body().name() + " has no camera",
          "Play it with --eyes sightings, or choose a scene with body: nao.");
    }
    this.simulation = simulation;
    cameraRig =
        new CameraRig(
            Entry.wordFor(scene.ground()),
            simulation.pitch(),
            roomFor(simulation.truth()),
            match.seed());
    for (Seat seat : simulation.seats()) {
      Jerseys jerseys =
          seat.team() == Team.OURS ? Jerseys.BLUE_AGAINST_RED : Jerseys.BLUE_AGAINST_RED.swapped();
      viewers.put(
          seat,
          new Viewer(new VisionPipeline(match.playbookOf(seat.team()), jerseys), gazeOf(seat)));
    }
  }

  /**
   * This cycle's senses, with a look if a picture is due; {@code watcher} then sees the upper one.
   */
  public Percept percept(Seat seat, Consumer<ProcessedShot> watcher) {
    Percept felt = simulation.percept(seat);
    Viewer viewer = Objects.requireNonNull(viewers.get(seat));
    double panSpeed =
        Angles.wrap(gazeOf(seat) - viewer.gaze) / seat.briefing().body().build().cycle();
    viewer.gaze = gazeOf(seat);
    if (felt.time() < viewer.pictures * SECONDS_BETWEEN_PICTURES - 1e-6) {
      return felt.withLook(Optional.empty());
    }
    viewer.pictures++;
    Truth truth = simulation.truth();
    Truth.TruePlayer self =
        truth.players().stream()
            .filter(
                player ->
                    player.team() == seat.team() && player.number() == seat.briefing().number())
            .findFirst()
            .orElseThrow();
    List<Shot> shots = cameraRig.shoot(truth, self, simulation.viewpoint(seat).pitch(), panSpeed);
    Set<String> asleep = viewer.asleep.orElse(Set.of());
    viewer.asleep = Optional.empty();
    return felt.withLook(Optional.of(viewer.pipeline.look(felt.time(), shots, asleep, watcher)));
  }

  /** A perceptor sleeps through the next picture only if every intent until then lets it. */
  public void heed(Seat seat, Intent intent) {
    Viewer viewer = Objects.requireNonNull(viewers.get(seat));
    Set<String> asleep = new TreeSet<>(intent.asleep());
    viewer.asleep.ifPresent(asleep::retainAll);
    viewer.asleep = Optional.of(asleep);
  }

  @Override
  public void close() {
    viewers.values().forEach(viewer -> viewer.pipeline.close());
  }

  private double gazeOf(Seat seat) {
    Viewpoint viewpoint = simulation.viewpoint(seat);
    return viewpoint.body().heading() + viewpoint.yaw();
  }

  private static double roomFor(Truth truth) {
    return Stream.of(
            truth.things().stream().map(Truth.TrueThing::position),
            truth.players().stream().map(player -> player.pose().position()),
            truth.ball().stream().map(Truth.TrueBall::position))
        .flatMap(Function.identity())
        .mapToDouble(spot -> RUN_OFF + Math.max(Math.abs(spot.x()), Math.abs(spot.y())))
        .reduce(LEAST_ROOM, Math::max);
  }

  /** One player's eyes between two cycles. */
  private static final class Viewer {
    private final VisionPipeline pipeline;
    private double gaze;
    private int pictures;
    private Optional<Set<String>> asleep = Optional.empty();

    Viewer(VisionPipeline pipeline, double gaze) {
      this.pipeline = pipeline;
      this.gaze = gaze;
    }
  }
}
