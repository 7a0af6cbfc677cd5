package dev.kickabout.agent.internal.behaviours.looking;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Notices where a picture and the map disagree, so that the player can look there until the world
 * model has made up its mind: something new seen twice, or something mapped that was missed twice.
 */
final class MapDiscrepancies {
  private static final double SAME_BEARING = Math.toRadians(7);
  private static final double SAME_RANGE_SHARE = 0.4;
  private static final double HINT_SECONDS = 0.5;
  private static final double STARE_SECONDS = 0.8;
  private static final int MISSES_TO_DOUBT = 2;

  /**
   * A thing that the world model keeps after so many misses is hidden, and staring will not help.
   */
  private static final int MISSES_TO_LET_BE = 15;

  private final List<Hint> hints = new ArrayList<>();
  private final Map<Integer, Integer> misses = new HashMap<>();
  private Optional<Hint> novelty = Optional.empty();

  private record Hint(String kind, FieldPoint at, double time) {}

  /** The spot to look at again, if there is one. */
  Optional<FieldPoint> doubt(Situation situation) {
    situation
        .percept()
        .look()
        .ifPresent(
            look -> {
              noteNovelties(situation, look);
              noteMisses(situation, look);
            });
    return situation.belief().things().stream()
        .filter(
            thing ->
                misses.getOrDefault(thing.id(), 0) >= MISSES_TO_DOUBT
                    && misses.getOrDefault(thing.id(), 0) < MISSES_TO_LET_BE)
        .map(Thing::position)
        .findFirst()
        .or(
            () ->
                novelty
                    .filter(
                        hint ->
                            situation.time() - hint.time() < STARE_SECONDS
                                && !isKnown(
                                    situation,
                                    hint.kind(),
                                    situation.self().pose().toRobot(hint.at())))
                    .map(Hint::at));
  }

  private void noteNovelties(Situation situation, Look look) {
    Pose pose = situation.self().pose();
    double now = situation.time();
    hints.removeIf(hint -> now - hint.time() > HINT_SECONDS);
    boolean rested = novelty.filter(hint -> now - hint.time() < 2 * STARE_SECONDS).isEmpty();
    for (Sighting seen : look.sightings()) {
      if (!Kinds.MARKS.contains(seen.kind())
          && !seen.kind().equals(Kinds.ROBOT)
          && !isKnown(situation, seen.kind(), seen.at())) {
        Hint hint = new Hint(seen.kind(), pose.toField(seen.at()), now);
        if (rested
            && hints.stream()
                .anyMatch(
                    earlier ->
                        earlier.time() < now
                            && earlier.kind().equals(seen.kind())
                            && agree(pose.toRobot(earlier.at()), seen.at()))) {
          novelty = Optional.of(hint);
        }
        hints.add(hint);
      }
    }
  }

  /**
   * Only a thing that is in view can be doubted, so that one beyond the neck's reach holds no gaze.
   */
  private void noteMisses(Situation situation, Look look) {
    Map<Integer, Integer> before = Map.copyOf(misses);
    misses.clear();
    for (Thing thing : situation.belief().things()) {
      RobotPoint spot = situation.self().pose().toRobot(thing.position());
      if (look.view().covers(thing.kind(), spot, 0)
          && look.sightings().stream()
              .noneMatch(seen -> seen.kind().equals(thing.kind()) && agree(spot, seen.at()))) {
        misses.put(thing.id(), before.getOrDefault(thing.id(), 0) + 1);
      }
    }
  }

  private static boolean isKnown(Situation situation, String kind, RobotPoint seen) {
    if (kind.equals(Kinds.BALL)) {
      return situation.ball().isPresent();
    }
    return situation.belief().things().stream()
        .anyMatch(
            thing ->
                thing.kind().equals(kind)
                    && agree(situation.self().pose().toRobot(thing.position()), seen));
  }

  private static boolean agree(RobotPoint one, RobotPoint other) {
    return Math.abs(one.range() - other.range()) < SAME_RANGE_SHARE * one.range()
        && Angles.apart(one.bearing(), other.bearing()) < SAME_BEARING;
  }
}
