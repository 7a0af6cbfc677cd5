package dev.kickabout.simulator;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.camera.CameraRig;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The pictures that the cameras of a simulation's robots take. */
public final class RenderedCameras {
  private static final double RUN_OFF_METRES = 3;
  private static final double LEAST_ROOM_METRES = 7;

  private final Simulation simulation;
  private final CameraRig rig;

  /**
   * Builds a hall round a scene, whose look follows from the seed.
   *
   * @throws InputException unless the scene's players are humanoids
   */
  public RenderedCameras(Scene scene, Simulation simulation, long seed) {
    if (!(scene.body() instanceof Humanoid)) {
      throw new InputException(
          Place.of(scene.name()),
          "a " + scene.body().name() + " has no camera",
          "Play it with --eyes sightings, or choose a scene with body: nao.");
    }
    this.simulation = simulation;
    rig =
        new CameraRig(
            Entry.wordFor(scene.ground()), simulation.pitch(), roomFor(simulation.truth()), seed);
  }

  /** The upper picture, then the lower; a head that turns blurs them. */
  public List<Shot> shoot(Seat seat, double panRadiansPerSecond) {
    Truth truth = simulation.truth();
    Truth.TruePlayer self =
        truth.players().stream()
            .filter(
                player ->
                    player.team() == seat.team() && player.number() == seat.briefing().number())
            .findFirst()
            .orElseThrow();
    return rig.shoot(truth, self, simulation.viewpoint(seat).pitch(), panRadiansPerSecond);
  }

  private static double roomFor(Truth truth) {
    return Stream.of(
            truth.things().stream().map(Truth.TrueThing::position),
            truth.players().stream().map(player -> player.pose().position()),
            truth.ball().stream().map(Truth.TrueBall::position))
        .flatMap(Function.identity())
        .mapToDouble(spot -> RUN_OFF_METRES + Math.max(Math.abs(spot.x()), Math.abs(spot.y())))
        .reduce(LEAST_ROOM_METRES, Math::max);
  }
}
