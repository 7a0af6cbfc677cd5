package dev.kickabout.agent.internal.team.tactics;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Tactic;
import dev.kickabout.agent.internal.team.search.Choice;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;
import java.util.function.Function;

/** Holds the taker of a restart back until the team has got into place and it has looked round. */
public final class Restarts implements Tactic {
  private static final Parameter WAIT = new Parameter("restart.wait-seconds", 0, 0, 20);
  public static final List<Parameter> PARAMETERS = List.of(WAIT);

  /** Without a good pass, the taker waits up to this many times as long. */
  private static final double PATIENCE = 2.2;

  private static final double GOOD_PASS = 0.75;

  private final Function<Play, Choice> search;

  public Restarts(Function<Play, Choice> search) {
    this.search = search;
  }

  static boolean isEarly(Play play) {
    return play.isRestart()
        && play.situation().game().mode() != PlayMode.KICK_OFF
        && play.modeSeconds() < play.value(WAIT);
  }

  @Override
  public Proposal propose(Play play, Sketch sketch) {
    if (!play.isRestart()
        || !play.duty().first()
        || play.modeSeconds() >= PATIENCE * play.value(WAIT)) {
      return Proposal.ABSTAIN;
    }
    Board board = play.board();
    FieldPoint ball = board.ball().position();
    double direction =
        ball.directionTo(
            new FieldPoint(
                Math.min(ball.x() + 15 * board.unit(), 0.8 * board.pitch().halfLength()), 0));
    if (play.duty().atBall() && !isEarly(play)) {
      Choice choice = search.apply(play);
      if (choice.bestIs(Option.Aim.SHOT)
          || choice.best(Option.Aim.PASS).filter(pass -> pass.chance() > GOOD_PASS).isPresent()) {
        return Proposal.ABSTAIN;
      }
    }
    FieldPoint stance = board.body().stance(ball, direction).position();
    if (board.self().keeper() && play.situation().game().mode() == PlayMode.FREE_KICK) {
      // A keeper who holds the ball carries it to the edge of the area.
      stance =
          new FieldPoint(
              -board.pitch().halfLength() + 0.85 * board.pitch().layout().penaltyArea().depth(), 0);
    }
    return Proposal.act(new Action.Move(stance, direction, 0.9), 0.95);
  }
}
