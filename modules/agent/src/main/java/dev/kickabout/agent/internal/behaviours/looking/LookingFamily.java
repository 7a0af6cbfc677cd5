package dev.kickabout.agent.internal.behaviours.looking;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.internal.behaviours.BehaviourFamily;
import dev.kickabout.agent.internal.context.CycleCache;
import java.util.List;

/** The behaviours that decide where to look, over one memory of where the player has looked. */
public final class LookingFamily implements BehaviourFamily {
  private final CycleCache<ViewHistory> lookout = new CycleCache<>(new ViewHistory()::update);

  @Override
  public List<Behaviour> behaviours() {
    return List.of(new LookAround(lookout), new Survey(lookout), new FindBall(lookout));
  }

  @Override
  public List<Fluent> fluents() {
    return List.of();
  }
}
