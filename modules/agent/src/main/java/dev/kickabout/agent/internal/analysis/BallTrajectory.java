package dev.kickabout.agent.internal.analysis;

import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where the ball will be from now on, in steps that grow with time. It ends at the pitch's edge.
 */
public final class BallTrajectory {
  private static final double GROWTH = 0.12;
  private static final int MOST_STEPS = 96;

  /** A ball slower than this share of a player's speed is at rest. */
  private static final double RESTING = 0.05;

  private final TacticsBoard board;
  private final List<Step> steps = new ArrayList<>();

  private record Step(double seconds, FieldPoint spot) {}

  private BallTrajectory(TacticsBoard board) {
    this.board = board;
  }

  /** The course of a ball that nobody touches. */
  public static BallTrajectory rolling(TacticsBoard board, FieldPoint from, Vector velocity) {
    BallTrajectory trajectory = new BallTrajectory(board);
    BallModel model = board.body().ball();
    double speed = velocity.length();
    double range = model.range(speed);
    double rest = model.range(RESTING * board.runModel().topSpeed());
    Vector along = velocity.withLength(1);
    double seconds = 0;
    double travelled = 0;
    while (trajectory.add(seconds, from.plus(along.times(travelled))) && range - travelled > rest) {
      seconds = trajectory.after(seconds);
      travelled = model.travel(speed, seconds);
    }
    return trajectory;
  }

  /** The same until an opponent takes the ball and, after a pause, carries it toward a spot. */
  BallTrajectory carriedOn(InterceptPoint taken, double pause, FieldPoint aim, double speed) {
    BallTrajectory trajectory = new BallTrajectory(board);
    for (Step step : steps) {
      if (step.seconds() < taken.seconds()) {
        trajectory.steps.add(step);
      }
    }
    double setOff = taken.seconds() + pause;
    double way = taken.spot().distanceTo(aim);
    double seconds = 0;
    while (trajectory.add(setOff + seconds, taken.spot().toward(aim, speed * seconds))
        && speed * seconds < way) {
      seconds = after(seconds);
    }
    return trajectory;
  }

  private double after(double seconds) {
    return seconds + Math.max(board.build().cycle(), GROWTH * seconds);
  }

  private boolean add(double seconds, FieldPoint spot) {
    boolean inPlay = board.area().inside(spot) >= -board.build().reach();
    steps.add(new Step(seconds, inPlay ? spot : board.area().confine(spot, 0)));
    return inPlay && steps.size() < MOST_STEPS;
  }

  /** Whoever of these players meets it first. */
  public Optional<InterceptPoint> first(List<PlayerState> pieces) {
    return pieces.stream()
        .map(piece -> meet(piece, board.build().reach()))
        .min(Comparator.comparingDouble(InterceptPoint::seconds));
  }

  /** The first point of the course that a player can be within {@code reach} of in time. */
  public InterceptPoint meet(PlayerState piece, double reach) {
    double before = 0;
    for (Step step : steps) {
      double gap = piece.at().distanceTo(step.spot()) - reach;
      if (gap <= board.runModel().topSpeed() * step.seconds()) {
        double seconds =
            gap <= 0 ? 0 : board.body().secondsToReach(piece.mover(), step.spot(), reach);
        if (seconds <= step.seconds()) {
          return new InterceptPoint(
              piece, Math.max(seconds, (before + step.seconds()) / 2), step.spot());
        }
      }
      before = step.seconds();
    }
    FieldPoint end = steps.get(steps.size() - 1).spot();
    return new InterceptPoint(
        piece, Math.max(before, board.body().secondsToReach(piece.mover(), end, reach)), end);
  }
}
