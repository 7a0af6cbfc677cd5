package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Optional;

/** Goes to where a pass would be worth most. */
public record RunIntoSpace(OptionFinder options) implements Tactic {
  private static final double UNHURRIED = 0.4;

  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    Optional<FieldPoint> best = options.move(analysis.situation()).map(Option::to);
    if (best.isEmpty()) {
      return Proposal.ABSTAIN;
    }
    FieldPoint spot = best.get();
    if (sketch.watched()) {
      sketch.draw("runIntoSpace", new Shape.Arrow("free for a pass", analysis.focus(), spot));
    }
    if (analysis.isContested()) {
      return Runs.near(analysis, spot, HoldShape.effort(analysis, spot));
    }
    double radius = analysis.board().build().radius();
    boolean there = analysis.here().distanceTo(spot) < 2 * radius;
    return Proposal.go(Distribution.normal(there ? analysis.here() : spot, radius / 4), UNHURRIED);
  }
}
