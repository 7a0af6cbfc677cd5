package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.AnalysisParameters;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.InterceptTable;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Optional;

/** The ways of getting the ball. */
public final class Challenges {

  private static final double DESIRE = 0.5;

  private Challenges() {}

  public static Proposal intercept(GameAnalysis analysis, Sketch sketch) {
    if (sketch.watched()) {
      sketch.draw(
          "intercept",
          new Shape.Arrow(
              "meet the ball here", analysis.here(), analysis.intercepts().own().spot()));
    }
    return Proposal.act(new Action.Intercept(), DESIRE);
  }

  /** Gets between the opponent with the ball and our goal, and closes in from there. */
  public static Proposal block(GameAnalysis analysis, Sketch sketch) {
    InterceptTable intercepts = analysis.intercepts();
    FieldPoint spot = intercepts.ownChase().spot();
    if (!analysis.situation().game().mayPlayBall()) {
      return Runs.to(
          analysis,
          analysis
              .board()
              .ball()
              .position()
              .toward(analysis.board().ownGoal(), analysis.board().metresPerPercent()),
          0.8);
    }
    boolean close = spot.distanceTo(analysis.focus()) < 1.5 * analysis.board().build().reach();
    if (close
        || intercepts.own().seconds()
            <= intercepts.rivalSeconds()
                + analysis.parameters(AnalysisParameters.class).settleSeconds() / 2) {
      return intercept(analysis, sketch);
    }
    if (sketch.watched()) {
      sketch.draw("block", new Shape.Arrow("cut in here", analysis.focus(), spot));
    }
    return Runs.to(analysis, spot, spot.x() < analysis.board().pitch().halfLength() / 3 ? 1 : 0.9);
  }

  public static Proposal closeDown(GameAnalysis analysis, Sketch sketch) {
    boolean near =
        analysis.intercepts().own().seconds()
            < analysis.parameters(TacticParameters.class).closeDownSeconds();
    return near && analysis.duty().defending() ? intercept(analysis, sketch) : Proposal.ABSTAIN;
  }

  public static Proposal tackle(Optional<Option> tackle) {
    return tackle.map(option -> Proposal.act(option.action(), 0.9)).orElse(Proposal.ABSTAIN);
  }
}
