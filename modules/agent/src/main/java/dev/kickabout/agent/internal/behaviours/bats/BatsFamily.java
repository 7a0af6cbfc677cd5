package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.internal.behaviours.BehaviourFamily;
import dev.kickabout.game.Team;
import java.util.List;

/** The paper's behaviours, under the paper's names. */
public final class BatsFamily implements BehaviourFamily {
  @Override
  public List<Behaviour> behaviours() {
    return List.of(
        new BallTowardsGoal(),
        new StayInField(),
        new StayInFormation(),
        new AwayFrom("awayFromTeammates", Team.OURS),
        new AwayFrom("awayFromOpponents", Team.THEIRS),
        new Pass(),
        new Dribble());
  }

  @Override
  public List<Fluent> fluents() {
    return List.of();
  }
}
