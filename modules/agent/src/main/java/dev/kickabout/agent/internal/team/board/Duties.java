package dev.kickabout.agent.internal.team.board;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.team.speech.Hearsay;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;

/**
 * Reads each cycle's duty from the race. Whatever holds has a head start, so that nobody dithers.
 */
final class Duties {
  /** By how much a teammate must be sooner to take the ball over, or a team to take possession. */
  private static final Parameter HEAD_START = new Parameter("duty.head-start-seconds", 1.2, 0, 20);

  /** How long before it gets to the ball a player chooses its kick. */
  private static final Parameter FORESIGHT = new Parameter("duty.foresight-seconds", 5, 0, 60);

  static final List<Parameter> PARAMETERS = List.of(HEAD_START, FORESIGHT, RestartTaker.BARRED);

  private static final double HEAD_START_SHARE = 0.08;

  private final RestartTaker taker;
  private Duty last = Duty.NONE;
  private double offsideAt = Double.NEGATIVE_INFINITY;

  Duties(RestartTaker taker) {
    this.taker = taker;
  }

  Duty next(Situation situation, Board board, Race race, Hearsay hearsay) {
    boolean defending = defending(situation, race);
    taker.observe(situation, board, race, last.atBall());
    boolean first =
        !isOffside(situation, board, race)
            && !taker.bars(situation, board.self())
            && isFreeToGo(situation, board, race)
            && (board.self().keeper()
                ? isKeepers(situation, board, race)
                : isFirst(situation, board, race, hearsay));
    double slack = last.atBall() ? 1.4 : 1;
    boolean soon = race.own().seconds() <= slack * situation.value(FORESIGHT);
    boolean inTime =
        isRestart(situation)
            || (board.self().keeper()
                ? mayUseFeet(situation, board, race)
                : race.own().seconds()
                    <= race.rivalSeconds() + slack * situation.value(Race.SETTLE_SECONDS) / 2);
    last =
        new Duty(
            defending,
            first,
            first && race.permitted() && soon && inTime && situation.game().mayPlayBall());
    return last;
  }

  /** A player who may not touch the ball still goes to meet an opponent who will have it first. */
  private static boolean isFreeToGo(Situation situation, Board board, Race race) {
    boolean chase = !race.ownChase().equals(race.own());
    return chase
        ? situation.rules().mayStand(board.self().number(), race.ownChase().spot())
        : race.permitted();
  }

  private static boolean isRestart(Situation situation) {
    return situation.game().mode() != PlayMode.PLAY_ON;
  }

  private boolean defending(Situation situation, Race race) {
    if (isRestart(situation)) {
      return situation.game().restart() != Team.OURS;
    }
    double lead = race.rivalSeconds() - race.ourSeconds();
    return Math.abs(lead) > situation.value(HEAD_START) ? lead < 0 : last.defending();
  }

  /**
   * Whoever was offside at a teammate's touch leaves the ball alone until somebody else has had it.
   */
  private boolean isOffside(Situation situation, Board board, Race race) {
    double touching = board.build().cycle() / 4 + board.build().latency();
    if (isRestart(situation) || race.rivalSeconds() < touching) {
      offsideAt = Double.NEGATIVE_INFINITY;
    } else if (race.mateSeconds() < touching) {
      offsideAt =
          board.self().at().x() > board.offsideLine() + board.unit()
              ? situation.time()
              : Double.NEGATIVE_INFINITY;
    }
    return situation.time() - offsideAt
        < 2 * situation.value(FORESIGHT) + situation.value(RestartTaker.BARRED) / 2;
  }

  private boolean isFirst(Situation situation, Board board, Race race, Hearsay hearsay) {
    if (race.mateChase().isEmpty()) {
      return true;
    }
    Arrival mate = race.mateChase().get();
    FieldPoint ball = board.ball().position();
    if (race.own().seconds() == 0) {
      return board.self().at().distanceTo(ball)
              < mate.piece().at().distanceTo(ball) + board.build().radius()
          || mate.seconds() > 0;
    }
    int number = board.self().number();
    double headStart = situation.value(HEAD_START) + HEAD_START_SHARE * mate.seconds();
    int claims = (last.first() ? 1 : 0) + (hearsay.calls(number) ? 1 : 0);
    if (hearsay.claims(mate.piece().number())
        && !(last.first() && number < mate.piece().number())) {
      claims -= hearsay.pass().isPresent() ? 1 : 3;
    }
    return race.ownChase().seconds() < mate.seconds() + claims * headStart;
  }

  private boolean isKeepers(Situation situation, Board board, Race race) {
    Arrival own = race.own();
    boolean inArea = board.pitch().inPenaltyArea(Team.OURS, own.spot(), 0);
    double headStart = last.first() ? situation.value(HEAD_START) : 0;
    if (isRestart(situation)) {
      return situation.game().mayPlayBall()
          && inArea
          && own.seconds() <= race.mateSeconds() + headStart;
    }
    Ball ball = board.ball();
    boolean shot =
        board.runsIntoGoal(Team.OURS, ball.position(), ball.velocity(), 2 * board.build().reach());
    if (shot
        && (own.seconds() <= race.rivalSeconds()
            || ball.velocity().length() > 1.5 * board.pace().topSpeed())) {
      return inArea;
    }
    double caution = inArea ? 0 : 3 * situation.value(HEAD_START);
    boolean smothers =
        inArea && own.seconds() <= situation.value(Race.SETTLE_SECONDS) + board.build().cycle();
    return (smothers && own.seconds() <= race.mateSeconds())
        || (own.seconds() + caution < Math.min(race.rivalSeconds(), race.mateSeconds()) + headStart
            && board
                .pitch()
                .inPenaltyArea(
                    Team.OURS, own.spot(), -board.pitch().layout().penaltyArea().depth() / 2));
  }

  /** A keeper with hands uses them on a fast ball, and when an opponent is near. */
  private static boolean mayUseFeet(Situation situation, Board board, Race race) {
    boolean slow = board.ball().velocity().length() < board.pace().topSpeed();
    boolean mayCatch =
        board.build().catchReach() > 0
            && board.pitch().inPenaltyArea(Team.OURS, race.own().spot(), 0);
    boolean calm =
        race.rivalSeconds()
            > race.own().seconds() + situation.value(FORESIGHT) / 2 + 8 * board.build().cycle();
    return mayCatch ? slow && calm : slow || race.own().seconds() == 0;
  }
}
