package dev.kickabout.match.camera;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Kits;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.simulator.RenderedCameras;
import dev.kickabout.simulator.Seat;
import dev.kickabout.simulator.Simulation;
import dev.kickabout.simulator.Viewpoint;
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

/** Takes away the simulator's sightings, and gives players what they find in rendered pictures. */
public final class CameraEyes implements AutoCloseable {
  private static final double SECONDS_BETWEEN_PICTURES = 0.2;

  private final Simulation simulation;
  private final RenderedCameras cameras;
  private final Map<Seat, Viewer> viewers = new IdentityHashMap<>();

  /** Loads each player's perceptors. */
  public CameraEyes(
      Simulation simulation, RenderedCameras cameras, Function<Team, Playbook> playbooks) {
    this.simulation = simulation;
    this.cameras = cameras;
    for (Seat seat : simulation.seats()) {
      VisionPipeline pipeline = VisionPipeline.of(playbooks.apply(seat.team()), seat.briefing());
      pipeline.dress(
          seat.team() == Team.OURS ? Kits.BLUE_AGAINST_RED : Kits.BLUE_AGAINST_RED.swapped());
      viewers.put(seat, new Viewer(pipeline, gazeOf(seat)));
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
    List<Shot> shots = cameras.shoot(seat, panSpeed);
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
