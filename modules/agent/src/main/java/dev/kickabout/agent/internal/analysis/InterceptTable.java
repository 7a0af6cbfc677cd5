package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The interception table. Once an opponent wins the race, ours is a second one: to cut off its run
 * at our goal.
 *
 * @param own our own way to the rolling ball
 * @param mate the first teammate at it; our keeper counts only for a ball that is his
 * @param rival the first opponent at it
 * @param ownChase our own way to the ball, wherever an opponent may take it
 * @param mateChase the first teammate in that chase
 * @param permitted whether the rules let us be the next to touch it; teammates count only if they
 *     may
 */
public record InterceptTable(
    InterceptPoint own,
    Optional<InterceptPoint> mate,
    Optional<InterceptPoint> rival,
    InterceptPoint ownChase,
    Optional<InterceptPoint> mateChase,
    boolean permitted) {

  /** A player is taken to be later by this share of the time since it was seen. */
  private static final double STALENESS = 0.25;

  private static final double MOST_MISSED_PERCENT = 14;

  static InterceptTable of(Situation situation, TacticsBoard board, RestartTaker taker) {
    AnalysisParameters parameters = situation.parameters(AnalysisParameters.class);
    double carry = 1 + parameters.loftCarryPerMetre() * board.ball().height();
    BallTrajectory rolling =
        BallTrajectory.rolling(
            board, board.ball().position(), board.ball().velocity().times(carry));
    double reach = board.build().reach();
    Optional<InterceptPoint> rival =
        first(board.rivals(), piece -> rolling.meet(piece, reach), arrival -> true);
    double rivalSeconds = seconds(rival);
    boolean ourRestart =
        situation.game().mode().isRestart() && situation.game().restart() == Team.OURS;
    boolean contested = board.area().pitch().isPresent();
    Rules rules = situation.rules();
    Predicate<InterceptPoint> counts =
        arrival ->
            (!arrival.piece().keeper()
                    || !contested
                    || (board.pitch().inPenaltyArea(Team.OURS, arrival.spot(), 0)
                        && (ourRestart
                            || arrival.seconds() + parameters.warySeconds() < rivalSeconds)))
                && !taker.bars(situation, arrival.piece())
                && rules.mayTouch(arrival.piece().number(), arrival.spot(), arrival.seconds());
    InterceptPoint own = rolling.meet(board.self(), reach);
    boolean permitted = rules.mayTouch(board.self().number(), own.spot(), own.seconds());
    Optional<InterceptPoint> mate =
        first(board.mates(), piece -> rolling.meet(piece, reach), counts);
    double ours = Math.min(permitted ? own.seconds() : Double.POSITIVE_INFINITY, seconds(mate));
    if (ourRestart || !contested || rivalSeconds >= ours) {
      return new InterceptTable(own, mate, rival, own, mate, permitted);
    }
    InterceptPoint taken = rival.orElseThrow();
    BallTrajectory carried =
        rolling.carriedOn(
            taken,
            parameters.settleSeconds(),
            aim(board, taken.spot()),
            parameters.carryPaceShare() * board.runModel().topSpeed());
    Function<PlayerState, InterceptPoint> chase =
        piece -> {
          InterceptPoint met = carried.meet(piece, reach / 2);
          double share = parameters.coverShare();
          double missed = share == 0 ? 0 : share * secondsMissed(board, piece, taken);
          return new InterceptPoint(piece, met.seconds() + missed, met.spot());
        };
    return new InterceptTable(
        own,
        mate,
        rival,
        chase.apply(board.self()),
        first(
            board.mates(),
            chase,
            arrival ->
                !arrival.piece().keeper()
                    && rules.mayStand(arrival.piece().number(), arrival.spot())),
        permitted);
  }

  /**
   * How much later another of ours would be at an opponent whom this player leaves, and who is as
   * near to our goal as the ball.
   */
  private static double secondsMissed(TacticsBoard board, PlayerState piece, InterceptPoint taken) {
    double level = taken.spot().distanceTo(board.ownGoal()) + 3 * board.metresPerPercent();
    List<PlayerState> covers =
        board.team().filter(other -> !other.keeper() && !other.equals(piece)).toList();
    double worst = 0;
    for (PlayerState rival : board.rivals()) {
      if (rival.at().distanceTo(board.ownGoal()) < level && !rival.equals(taken.piece())) {
        double next = MOST_MISSED_PERCENT * board.metresPerPercent();
        for (PlayerState other : covers) {
          next = Math.min(next, other.at().distanceTo(rival.at()));
        }
        worst = Math.max(worst, next - piece.at().distanceTo(rival.at()));
      }
    }
    return worst / board.runModel().topSpeed();
  }

  /** Far out a dribbler keeps to its wing, and nearer in it makes for the goal. */
  private static FieldPoint aim(TacticsBoard board, FieldPoint from) {
    double out = (from.x() + board.pitch().halfLength()) / board.pitch().halfLength();
    return new FieldPoint(-board.pitch().halfLength(), from.y() * Scalars.clamp(out - 0.3, 0, 0.6));
  }

  private static Optional<InterceptPoint> first(
      List<PlayerState> pieces,
      Function<PlayerState, InterceptPoint> meet,
      Predicate<InterceptPoint> counts) {
    List<InterceptPoint> left = new ArrayList<>(pieces.size());
    for (PlayerState piece : pieces) {
      InterceptPoint met = meet.apply(piece);
      left.add(
          new InterceptPoint(piece, met.seconds() + STALENESS * piece.ageSeconds(), met.spot()));
    }
    // The rules are costly to ask, and mostly say yes to the first.
    while (!left.isEmpty()) {
      InterceptPoint first =
          Collections.min(left, Comparator.comparingDouble(InterceptPoint::seconds));
      if (counts.test(
          new InterceptPoint(
              first.piece(),
              first.seconds() - STALENESS * first.piece().ageSeconds(),
              first.spot()))) {
        return Optional.of(first);
      }
      left.remove(first);
    }
    return Optional.empty();
  }

  static double seconds(Optional<InterceptPoint> arrival) {
    return arrival.isPresent() ? arrival.get().seconds() : Double.POSITIVE_INFINITY;
  }

  public double rivalSeconds() {
    return seconds(rival);
  }

  public double mateSeconds() {
    return seconds(mate);
  }

  /** How soon one of ours who may play the ball can be at it. */
  public double ourSeconds() {
    return Math.min(permitted ? own.seconds() : Double.POSITIVE_INFINITY, mateSeconds());
  }

  /** Whoever of both teams plays the ball next. */
  public InterceptPoint next() {
    InterceptPoint ours = permitted && own.seconds() <= mateSeconds() ? own : mate.orElse(own);
    return ourSeconds() <= rivalSeconds() ? ours : rival.orElseThrow();
  }
}
