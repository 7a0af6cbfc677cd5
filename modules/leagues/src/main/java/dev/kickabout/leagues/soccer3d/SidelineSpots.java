package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Pitch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a robot that the server has put beside the pitch. The marks alone leave two ends to choose
 * from, but it puts a robot at its own end, at a whole metre from halfway, and facing inward.
 */
final class SidelineSpots {
  private static final int FURTHEST_METRES = 15;
  private static final int LEAST_MARKS = 4;
  private static final double LEAST_SHARE = 0.6;
  private static final double MATCH_METRES = 0.8;

  private SidelineSpots() {}

  /** The spot from which the marks look as seen, if any does. */
  static Optional<Pose> fitting(Pitch pitch, List<Sighting> sightings) {
    List<Sighting> marks =
        sightings.stream()
            .filter(seen -> !seen.kind().equals(Kinds.BALL) && !seen.kind().equals(Kinds.ROBOT))
            .toList();
    double y = pitch.halfWidth() + pitch.layout().border();
    return IntStream.rangeClosed(2, FURTHEST_METRES)
        .boxed()
        .flatMap(
            x ->
                Stream.of(
                    new Pose(new FieldPoint(-x, y), -Math.PI / 2),
                    new Pose(new FieldPoint(-x, -y), Math.PI / 2)))
        .max(Comparator.comparingLong(pose -> matched(pitch, marks, pose)))
        .filter(
            pose ->
                matched(pitch, marks, pose) >= Math.max(LEAST_MARKS, LEAST_SHARE * marks.size()));
  }

  private static long matched(Pitch pitch, List<Sighting> marks, Pose pose) {
    return marks.stream()
        .map(seen -> pose.toField(seen.at()))
        .filter(
            at ->
                pitch.marks().stream()
                    .anyMatch(mark -> mark.position().distanceTo(at) < MATCH_METRES))
        .count();
  }
}
