package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;

/**
 * Gets behind the ball and kicks it at the goal, but only when the ball is the nearer to it (3.1).
 */
final class BallTowardsGoal implements Behaviour {

  @Override
  public String name() {
    return "ballTowardsGoal";
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    BatsParameters parameters = situation.parameters(BatsParameters.class);
    if (situation.ball().isEmpty() || situation.map().targetGoal().isEmpty()) {
      return Proposal.ABSTAIN;
    }
    Ball ball = situation.ball().get();
    FieldPoint goal = situation.map().targetGoal().get().middle();
    Proposal proposal =
        Approach.toKick(
            situation,
            ball,
            goal,
            Double.POSITIVE_INFINITY,
            Math.toRadians(parameters.elevationDegrees()),
            parameters.shotDesire());
    boolean behindBall =
        ball.position().distanceTo(goal) < situation.self().position().distanceTo(goal);
    return behindBall ? proposal : Proposal.go(proposal.location().orElseThrow());
  }
}
