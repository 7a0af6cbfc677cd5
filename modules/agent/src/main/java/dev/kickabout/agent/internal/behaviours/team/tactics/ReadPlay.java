package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.learned.LearnedPlace;
import dev.kickabout.agent.internal.learned.Models;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.OptionalDouble;

/** Moves off the ball in open play as the team has learnt to, if it has. */
public record ReadPlay(Models models) implements Tactic {
  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    // The network knows of no rules, and so of no pass that they call for.
    boolean ruled = analysis.situation().rules().apply() && !analysis.duty().defending();
    if (ruled || analysis.isRestart() || analysis.board().self().keeper()) {
      return Proposal.ABSTAIN;
    }
    return LearnedPlace.of(analysis, models)
        .map(place -> run(analysis, place, sketch))
        .orElse(Proposal.ABSTAIN);
  }

  private static Proposal run(GameAnalysis analysis, LearnedPlace place, Sketch sketch) {
    FieldPoint spot = analysis.shape().onside(place.spot());
    if (sketch.watched()) {
      sketch.draw("readPlay", new Shape.Arrow("the learnt run", analysis.here(), spot));
    }
    return Runs.to(analysis, spot, OptionalDouble.of(Runs.facing(analysis, spot)), place.effort());
  }
}
