package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;

/** Nudges the ball goalward while no opponent is near (3.7). */
final class Dribble implements Behaviour {

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    BatsParameters parameters = situation.parameters(BatsParameters.class);
    if (situation.ball().isEmpty() || situation.map().targetGoal().isEmpty()) {
      return Proposal.ABSTAIN;
    }
    Ball ball = situation.ball().get();
    double clearance = Approach.metres(situation, parameters.dribbleClearancePercent());
    if (sketch.watched()) {
      sketch.draw(
          name(), new Shape.Circle("must be free of opponents", ball.position(), clearance));
    }
    if (situation.room(ball.position()) < clearance) {
      return Proposal.ABSTAIN;
    }
    double speed =
        situation
            .body()
            .ball()
            .speedFor(Approach.metres(situation, parameters.dribbleLengthPercent()), 0);
    return Approach.toKick(
        situation,
        ball,
        situation.map().targetGoal().get().middle(),
        speed,
        0,
        parameters.dribbleDesire());
  }
}
