package dev.kickabout.simulator.internal.referee;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.truth.Truth.TrueGoal;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.GameBall;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sees the ball's centre pass through a goal from its front. That faces the other team's goal, or
 * where there is none, the places from which the players started.
 */
final class GoalLines {
  /** The ball must get this far from a goal's line before it can score there again, in metres. */
  private static final double CLEAR = 0.1;

  /** The sine of the angle from a goal's line within which a start is on neither side. */
  private static final double IN_LINE = 0.25;

  private final Arena arena;
  private final List<FieldPoint> starts;
  private FieldPoint before = FieldPoint.ORIGIN;
  private int placings = -1;
  private @Nullable Segment justCrossed;

  GoalLines(Arena arena) {
    this.arena = arena;
    this.starts = arena.team(Team.OURS).stream().map(Actor::position).toList();
  }

  /** Who has scored since the last call. */
  Optional<Team> scorer() {
    GameBall ball = arena.ball();
    Segment path =
        new Segment(ball.placings() == placings ? before : ball.position(), ball.position());
    before = ball.position();
    placings = ball.placings();
    if (justCrossed != null && justCrossed.distanceTo(path.from()) > CLEAR) {
      justCrossed = null;
    }
    for (TrueGoal goal : arena.goals()) {
      if (!goal.mouth().equals(justCrossed)
          && goal.mouth().crossing(path).isPresent()
          && counts(goal, path)) {
        justCrossed = goal.mouth();
        return Optional.of(goal.scoresFor());
      }
    }
    return Optional.empty();
  }

  private boolean counts(TrueGoal goal, Segment path) {
    if (arena
        .pitch()
        .filter(pitch -> arena.ball().height() > pitch.layout().goal().height())
        .isPresent()) {
      return false;
    }
    double inward = goal.mouth().along().cross(path.along());
    return arena.goals().stream()
        .filter(other -> other.scoresFor() != goal.scoresFor())
        .findFirst()
        .map(other -> goal.mouth().leftOf(other.mouth().middle()) * inward <= 0)
        .orElseGet(() -> starts.stream().anyMatch(start -> faces(goal.mouth(), start, inward)));
  }

  /** A player who starts nearly in line with the posts cannot tell which side is its own. */
  private static boolean faces(Segment mouth, FieldPoint start, double inward) {
    double aside = mouth.leftOf(start);
    return aside * inward <= 0 || Math.abs(aside) < IN_LINE * start.distanceTo(mouth.middle());
  }
}
