package dev.kickabout.simulator.internal.generator;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/** The levels of the built-in playbooks. */
public enum ExpectedLevel {
  NO_BALL,
  BALL,
  ONE_GOAL,
  TWO_GOALS,
  FULL_FIELD;

  /**
   * Two post-like things make a goal from 0.6 to 3 m apart. A scene keeps this far inside or
   * outside that range, so that its level is beyond dispute.
   */
  static final double NARROWEST_GOAL = 0.66;

  static final double WIDEST_GOAL = 2.85;
  static final double WIDEST_CLUMP = 0.35;
  static final double LEAST_GAP = 3.6;

  private static final double MOST_ASKEW = Math.toRadians(20);

  /** The level that some things allow, or none where that is open to doubt. */
  static Optional<ExpectedLevel> allowedBy(List<SceneDraft.Item> items, boolean pitch) {
    boolean ball = items.stream().anyMatch(item -> item.kind().equals(Kinds.BALL));
    Optional<ExpectedLevel> richest = pitch ? Optional.of(FULL_FIELD) : allowedByPosts(items);
    return richest.map(level -> ball ? level : NO_BALL);
  }

  private static Optional<ExpectedLevel> allowedByPosts(List<SceneDraft.Item> items) {
    List<FieldPoint> posts =
        items.stream().filter(SceneDraft.Item::isPost).map(SceneDraft.Item::at).toList();
    List<Segment> goals = new ArrayList<>();
    for (int i = 0; i < posts.size(); i++) {
      for (FieldPoint other : posts.subList(0, i)) {
        Segment pair = new Segment(posts.get(i), other);
        if (pair.length() >= NARROWEST_GOAL && pair.length() <= WIDEST_GOAL) {
          goals.add(pair);
        } else if (pair.length() > WIDEST_CLUMP && pair.length() < LEAST_GAP) {
          return Optional.empty();
        }
      }
    }
    if (goals.size() < 2) {
      return Optional.of(goals.isEmpty() ? BALL : ONE_GOAL);
    }
    boolean pair =
        goals.size() == 2 && faces(goals.get(0), goals.get(1)) && faces(goals.get(1), goals.get(0));
    return pair ? Optional.of(TWO_GOALS) : Optional.empty();
  }

  private static boolean faces(Segment goal, Segment other) {
    double distance = goal.middle().distanceTo(other.middle());
    return distance >= LEAST_GAP
        && Math.abs(goal.leftOf(other.middle())) >= distance * FastMath.cos(MOST_ASKEW);
  }
}
