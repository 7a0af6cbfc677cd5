package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;

/**
 * Gets behind the ball and kicks it at the goal, but only when the ball is the nearer to it (3.1).
 */
final class BallTowardsGoal implements Behaviour {
  private static final Parameter DESIRE = new Parameter("ball-towards-goal.desire", 1, 0, 1);
  private static final Parameter ELEVATION =
      new Parameter("ball-towards-goal.elevation-degrees", 12, 0, 50);

  @Override
  public String name() {
    return "ballTowardsGoal";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(DESIRE, ELEVATION);
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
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
            Math.toRadians(situation.value(ELEVATION)),
            situation.value(DESIRE));
    boolean behindBall =
        ball.position().distanceTo(goal) < situation.self().position().distanceTo(goal);
    return behindBall ? proposal : Proposal.go(proposal.location().orElseThrow());
  }
}
