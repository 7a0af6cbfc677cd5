package dev.kickabout.rules.zone;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;

/**
 * What zones are measured from, in the frame of whoever judges.
 *
 * @param goal the middle of the goal that we score in
 * @param ownGoal the middle of the one that we defend
 */
public record Terrain(
    Optional<Pitch> pitch,
    Optional<FieldPoint> goal,
    Optional<FieldPoint> ownGoal,
    List<Thing> things) {

  private static final double BACKWARD_SHARE = 0.02;

  /** Stands in for the length of a pitch where there is none. */
  private static final double STREET_METRES = 10;

  /** Something that stands on the ground. */
  public record Thing(String kind, FieldPoint position) {}

  public static Terrain of(Pitch pitch) {
    return new Terrain(
        Optional.of(pitch),
        Optional.of(pitch.goalOf(Team.THEIRS).middle()),
        Optional.of(pitch.goalOf(Team.OURS).middle()),
        List.of());
  }

  public boolean isBackward(FieldPoint from, FieldPoint to) {
    return metresBackward(from, to) > 0;
  }

  /**
   * By how much a ball that goes this way is beyond what a pass may lose. Off a pitch it loses its
   * way to the goal, and with no goal either no pass is backward.
   */
  public double metresBackward(FieldPoint from, FieldPoint to) {
    if (pitch.isPresent()) {
      return from.x() - to.x() - BACKWARD_SHARE * pitch.get().layout().length();
    }
    return goal.isEmpty()
        ? Double.NEGATIVE_INFINITY
        : to.distanceTo(goal.get()) - from.distanceTo(goal.get()) - BACKWARD_SHARE * STREET_METRES;
  }
}
