package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.Cue;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.internal.options.BestOptions;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Sketch;
import java.util.function.Function;

/** Holds the taker of a restart back until the team has got into place and it has looked round. */
public final class Restarts implements Tactic {

  /** Without a good pass, the taker waits up to this many times as long. */
  private static final double PATIENCE = 2.2;

  private static final double GOOD_PASS = 0.75;
  private static final double BERTH_RADII = 3.5;
  private static final double ROUNDING = Math.toRadians(40);

  private final Function<GameAnalysis, BestOptions> search;

  public Restarts(Function<GameAnalysis, BestOptions> search) {
    this.search = search;
  }

  static boolean isEarly(GameAnalysis analysis) {
    if (analysis.cue().isPresent()) {
      return analysis.cue().get().early();
    }
    return analysis.isRestart()
        && analysis.situation().game().mode() != PlayMode.KICK_OFF
        && analysis.modeSeconds()
            < analysis.parameters(TacticParameters.class).restartWaitSeconds();
  }

  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    if (analysis.isRestart()
        && analysis.cue().filter(cue -> cue.player() == cue.shirt()).isPresent()) {
      return awaitCue(analysis, analysis.cue().get());
    }
    if (!analysis.isRestart()
        || !analysis.duty().first()
        || analysis.modeSeconds()
            >= PATIENCE * analysis.parameters(TacticParameters.class).restartWaitSeconds()) {
      return Proposal.ABSTAIN;
    }
    TacticsBoard board = analysis.board();
    FieldPoint ball = board.ball().position();
    double direction =
        ball.directionTo(
            new FieldPoint(
                Math.min(
                    ball.x() + 15 * board.metresPerPercent(), 0.8 * board.pitch().halfLength()),
                0));
    if (analysis.duty().atBall() && !isEarly(analysis)) {
      BestOptions choice = search.apply(analysis);
      if (choice.bestIs(Option.Aim.SHOT)
          || choice.best(Option.Aim.PASS).filter(pass -> pass.chance() > GOOD_PASS).isPresent()) {
        return Proposal.ABSTAIN;
      }
    }
    FieldPoint stance = board.body().stance(ball, direction).position();
    if (board.self().keeper() && analysis.situation().game().mode() == PlayMode.FREE_KICK) {
      // A keeper who holds the ball carries it to the edge of the area.
      stance =
          new FieldPoint(
              -board.pitch().halfLength() + 0.85 * board.pitch().layout().penaltyArea().depth(), 0);
    }
    return Proposal.act(new Action.Move(stance, direction, 0.9), 0.95);
  }

  private static Proposal awaitCue(GameAnalysis analysis, Cue cue) {
    FieldPoint ball = analysis.board().ball().position();
    double direction =
        ball.directionTo(
            cue.nextPass().map(pass -> pass.way().to()).orElse(analysis.board().targetGoal()));
    return cue.early()
        ? Proposal.act(new Action.Move(waitingSpot(analysis, direction), direction, 1), 0.95)
        : Proposal.ABSTAIN;
  }

  /**
   * A body that must get behind the ball goes round at a distance, since a brush would take the
   * restart.
   */
  private static FieldPoint waitingSpot(GameAnalysis analysis, double direction) {
    Body body = analysis.board().body();
    FieldPoint ball = analysis.board().ball().position();
    if (body.traits().kicksSideways()) {
      return body.stance(ball, direction).position();
    }
    double bearing = ball.directionTo(analysis.here());
    double turn = Scalars.clamp(Angles.wrap(direction + Math.PI - bearing), -ROUNDING, ROUNDING);
    return ball.plus(Vector.polar(BERTH_RADII * body.build().radius(), bearing + turn));
  }
}
