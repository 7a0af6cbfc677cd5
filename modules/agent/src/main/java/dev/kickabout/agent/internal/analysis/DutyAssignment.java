package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.speech.TeamIntentions;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.Optional;

/**
 * Reads each cycle's duty from the race. Whatever holds has a head start, so that nobody dithers.
 */
final class DutyAssignment {

  private static final double HEAD_START_SHARE = 0.08;

  private final RestartTaker taker;
  private Duty last = Duty.NONE;
  private double offsideAt = Double.NEGATIVE_INFINITY;

  DutyAssignment(RestartTaker taker) {
    this.taker = taker;
  }

  Duty next(
      Situation situation,
      TacticsBoard board,
      InterceptTable intercepts,
      TeamIntentions intentions,
      Optional<Cue> cue) {
    AnalysisParameters parameters = situation.parameters(AnalysisParameters.class);
    boolean defending = defending(situation, intercepts);
    taker.observe(situation, board, intercepts, last.atBall());
    boolean free =
        !isOffside(situation, board, intercepts)
            && !taker.bars(situation, board.self())
            && isFreeToGo(situation, board, intercepts);
    boolean winsRace =
        free
            && (board.self().keeper()
                ? isKeepers(situation, board, intercepts)
                : isFirst(situation, board, intercepts, intentions));
    boolean first = free && cue.map(play -> play.sendsToBall(winsRace)).orElse(winsRace);
    double slack = last.atBall() ? 1.4 : 1;
    boolean soon = intercepts.own().seconds() <= slack * parameters.foresightSeconds();
    boolean inTime =
        isRestart(situation)
            || (board.self().keeper()
                ? mayUseFeet(situation, board, intercepts)
                : intercepts.own().seconds()
                    <= intercepts.rivalSeconds() + slack * parameters.settleSeconds() / 2);
    last =
        new Duty(
            defending || (!first && isWary(situation, board, intercepts)),
            first,
            first && intercepts.permitted() && soon && inTime && situation.game().mayPlayBall());
    return last;
  }

  /** A player who may not touch the ball still goes to meet an opponent who will have it first. */
  private static boolean isFreeToGo(
      Situation situation, TacticsBoard board, InterceptTable intercepts) {
    boolean chase = !intercepts.ownChase().equals(intercepts.own());
    return chase
        ? situation.rules().mayStand(board.self().number(), intercepts.ownChase().spot())
        : intercepts.permitted();
  }

  private static boolean isRestart(Situation situation) {
    return situation.game().mode() != PlayMode.PLAY_ON;
  }

  private boolean defending(Situation situation, InterceptTable intercepts) {
    if (isRestart(situation)) {
      return situation.game().restart() != Team.OURS;
    }
    double lead = intercepts.rivalSeconds() - intercepts.ourSeconds();
    return Math.abs(lead) > situation.parameters(AnalysisParameters.class).headStartSeconds()
        ? lead < 0
        : last.defending();
  }

  /** In our half, nobody leaves an opponent for a ball that a teammate may yet fail to win. */
  private boolean isWary(Situation situation, TacticsBoard board, InterceptTable intercepts) {
    return last.defending()
        && !isRestart(situation)
        && board.ball().position().x() < 0
        && intercepts.ourSeconds() > 0
        && intercepts.rivalSeconds() - intercepts.ourSeconds()
            < situation.parameters(AnalysisParameters.class).warySeconds();
  }

  /**
   * Whoever was offside at a teammate's touch leaves the ball alone until somebody else has had it.
   */
  private boolean isOffside(Situation situation, TacticsBoard board, InterceptTable intercepts) {
    AnalysisParameters parameters = situation.parameters(AnalysisParameters.class);
    double touching = board.build().cycle() / 4 + board.build().latency();
    if (isRestart(situation) || intercepts.rivalSeconds() < touching) {
      offsideAt = Double.NEGATIVE_INFINITY;
    } else if (intercepts.mateSeconds() < touching) {
      offsideAt =
          board.self().at().x() > board.offsideLine() + board.metresPerPercent()
              ? situation.time()
              : Double.NEGATIVE_INFINITY;
    }
    return situation.time() - offsideAt
        < 2 * parameters.foresightSeconds() + parameters.barredSeconds() / 2;
  }

  private boolean isFirst(
      Situation situation,
      TacticsBoard board,
      InterceptTable intercepts,
      TeamIntentions intentions) {
    if (intercepts.mateChase().isEmpty()) {
      return true;
    }
    InterceptPoint mate = intercepts.mateChase().get();
    FieldPoint ball = board.ball().position();
    if (intercepts.own().seconds() == 0) {
      return board.self().at().distanceTo(ball)
              < mate.piece().at().distanceTo(ball) + board.build().radius()
          || mate.seconds() > 0;
    }
    int number = board.self().number();
    double headStart =
        situation.parameters(AnalysisParameters.class).headStartSeconds()
            + HEAD_START_SHARE * mate.seconds();
    int claims = (last.first() ? 1 : 0) + (intentions.calls(number) ? 1 : 0);
    if (intentions.claims(mate.piece().number())
        && !(last.first() && number < mate.piece().number())) {
      claims -= intentions.pass().isPresent() ? 1 : 3;
    }
    return intercepts.ownChase().seconds() < mate.seconds() + claims * headStart;
  }

  private boolean isKeepers(Situation situation, TacticsBoard board, InterceptTable intercepts) {
    AnalysisParameters parameters = situation.parameters(AnalysisParameters.class);
    InterceptPoint own = intercepts.own();
    boolean inArea = board.pitch().inPenaltyArea(Team.OURS, own.spot(), 0);
    double headStart = last.first() ? parameters.headStartSeconds() : 0;
    if (isRestart(situation)) {
      return situation.game().mayPlayBall()
          && inArea
          && own.seconds() <= intercepts.mateSeconds() + headStart;
    }
    Ball ball = board.ball();
    boolean shot =
        board.runsIntoGoal(Team.OURS, ball.position(), ball.velocity(), 2 * board.build().reach());
    if (shot
        && (own.seconds() <= intercepts.rivalSeconds()
            || ball.velocity().length() > 1.5 * board.runModel().topSpeed())) {
      return inArea;
    }
    double caution = inArea ? 0 : 3 * parameters.headStartSeconds();
    boolean smothers =
        inArea && own.seconds() <= parameters.settleSeconds() + board.build().cycle();
    return (smothers && own.seconds() <= intercepts.mateSeconds())
        || (own.seconds() + caution
                < Math.min(intercepts.rivalSeconds(), intercepts.mateSeconds()) + headStart
            && board
                .pitch()
                .inPenaltyArea(
                    Team.OURS, own.spot(), -board.pitch().layout().penaltyArea().depth() / 2));
  }

  /** A keeper with hands uses them on a fast ball, and when an opponent is near. */
  private static boolean mayUseFeet(
      Situation situation, TacticsBoard board, InterceptTable intercepts) {
    boolean slow = board.ball().velocity().length() < board.runModel().topSpeed();
    boolean mayCatch =
        board.build().catchReach() > 0
            && board.pitch().inPenaltyArea(Team.OURS, intercepts.own().spot(), 0);
    boolean calm =
        intercepts.rivalSeconds()
            > intercepts.own().seconds()
                + situation.parameters(AnalysisParameters.class).foresightSeconds() / 2
                + 8 * board.build().cycle();
    return mayCatch ? slow && calm : slow || intercepts.own().seconds() == 0;
  }
}
