package dev.kickabout.agent.internal.team.tactics;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Runs;
import dev.kickabout.agent.internal.team.board.Tactic;
import dev.kickabout.agent.internal.team.search.OptionFinder;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Optional;

/** Goes to where a pass would be worth most. */
public record RunIntoSpace(OptionFinder options) implements Tactic {
  private static final double UNHURRIED = 0.4;

  @Override
  public Proposal propose(Play play, Sketch sketch) {
    Optional<FieldPoint> best = options.move(play.situation()).map(Option::to);
    if (best.isEmpty()) {
      return Proposal.ABSTAIN;
    }
    FieldPoint spot = best.get();
    if (sketch.watched()) {
      sketch.draw("runIntoSpace", new Shape.Arrow("free for a pass", play.focus(), spot));
    }
    if (play.isContested()) {
      return Runs.near(play, spot, Shaping.effort(play, spot));
    }
    double radius = play.board().build().radius();
    boolean there = play.here().distanceTo(spot) < 2 * radius;
    return Proposal.go(Distribution.normal(there ? play.here() : spot, radius / 4), UNHURRIED);
  }
}
