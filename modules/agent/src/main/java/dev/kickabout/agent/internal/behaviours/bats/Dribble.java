package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;

/** Nudges the ball goalward while no opponent is near (3.7). */
final class Dribble implements Behaviour {
  private static final Parameter DESIRE = new Parameter("dribble.desire", 0.9, 0, 1);
  private static final Parameter CLEARANCE = new Parameter("dribble.clearance", 12, 0, 100);
  private static final Parameter LENGTH = new Parameter("dribble.length", 5, 0.5, 30);

  @Override
  public List<Parameter> parameters() {
    return List.of(DESIRE, CLEARANCE, LENGTH);
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    if (situation.ball().isEmpty() || situation.map().targetGoal().isEmpty()) {
      return Proposal.ABSTAIN;
    }
    Ball ball = situation.ball().get();
    double clearance = Approach.metres(situation, CLEARANCE);
    if (sketch.watched()) {
      sketch.draw(
          name(), new Shape.Circle("must be free of opponents", ball.position(), clearance));
    }
    if (situation.room(ball.position()) < clearance) {
      return Proposal.ABSTAIN;
    }
    double speed = situation.body().ball().speedFor(Approach.metres(situation, LENGTH), 0);
    return Approach.toKick(
        situation,
        ball,
        situation.map().targetGoal().get().middle(),
        speed,
        0,
        situation.value(DESIRE));
  }
}
