package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.bodies.sphere.SphereEyes;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/** A sphere's view of the half of the world that its camera faces, with the league's noise. */
final class PolarVision {
  private final Arena arena;
  private final Actor viewer;
  private final List<Mark> marks;
  private final List<Identity> markNames;
  private final List<Identity> shirts;
  private final RandomGenerator random;
  private final Vector offset;

  PolarVision(Arena arena, Actor viewer, List<Mark> marks, RandomGenerator random) {
    this.arena = arena;
    this.viewer = viewer;
    this.marks = marks;
    this.markNames = marks.stream().map(mark -> Identity.mark(mark.name())).toList();
    this.shirts =
        arena.actors().stream()
            .map(
                actor ->
                    Identity.player(
                        actor.team() == viewer.team() ? Team.OURS : Team.THEIRS, actor.number()))
            .toList();
    this.random = random;
    double most = SphereEyes.MOST_OFFSET;
    this.offset = new Vector(random.nextDouble(-most, most), random.nextDouble(-most, most));
  }

  /** What is seen, in the frame that the player takes its body to have, given its reckoned pan. */
  Look look(double reckonedPan, Set<String> asleep) {
    double facing = viewer.heading() + viewer.headYaw();
    Picture picture =
        new Picture(
            Vector.polar(1, facing),
            Vector.polar(1, reckonedPan - facing),
            asleep,
            new ArrayList<>(24));
    if (!asleep.contains(Kinds.FIELD)) {
      for (int i = 0; i < marks.size(); i++) {
        see(marks.get(i).kind(), markNames.get(i), marks.get(i).position(), picture);
      }
    }
    for (Truth.TrueThing thing : arena.things()) {
      if (!isNamedMark(thing)) {
        see(thing.kind(), Identity.NONE, thing.position(), picture);
      }
    }
    for (Actor other : arena.actors()) {
      if (other != viewer) {
        see(Kinds.ROBOT, shirts.get(other.index()), other.position(), picture);
      }
    }
    if (arena.ball().present()) {
      see(Kinds.BALL, Identity.NONE, arena.ball().position(), picture);
    }
    return new Look(
        arena.time(),
        SphereEyes.view(reckonedPan, asleep),
        Collections.unmodifiableList(picture.sightings()),
        List.of());
  }

  private boolean isNamedMark(Truth.TrueThing thing) {
    for (Mark mark : marks) {
      if (mark.position().equals(thing.position())) {
        return true;
      }
    }
    return false;
  }

  /** The angles' errors are so small that they act as steps at right angles, with no sines. */
  private void see(String kind, Identity identity, FieldPoint spot, Picture picture) {
    Vector ray = viewer.position().to(spot);
    if (ray.dot(picture.axis()) < 0 || picture.asleep().contains(kind)) {
      return;
    }
    double range = ray.length();
    Vector shifted = ray.plus(offset);
    Vector seen =
        shifted
            .plus(shifted.left().times(SphereEyes.AZIMUTH_SIGMA * random.nextGaussian()))
            .withLength(range * (1 + SphereEyes.RANGE_SIGMA * random.nextGaussian()));
    Vector turn = picture.turn();
    RobotPoint at =
        new RobotPoint(
            turn.x() * seen.x() - turn.y() * seen.y(), turn.y() * seen.x() + turn.x() * seen.y());
    double height =
        kind.equals(Kinds.BALL)
            ? Math.max(
                0,
                arena.ball().height() + range * SphereEyes.ELEVATION_SIGMA * random.nextGaussian())
            : 0;
    picture.sightings().add(SphereEyes.sighting(kind, identity, at, height));
  }

  /**
   * One look in the making.
   *
   * @param axis where the camera points
   * @param turn the cosine and sine of the turn from the arena's frame into the player's
   */
  private record Picture(Vector axis, Vector turn, Set<String> asleep, List<Sighting> sightings) {}
}
