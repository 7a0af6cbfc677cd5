package dev.kickabout.agent.internal.looking;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.repertoire.Repertoire;
import dev.kickabout.agent.internal.repertoire.Study;
import java.util.List;

/** The behaviours that decide where to look, over one memory of where the player has looked. */
public final class LookingRepertoire implements Repertoire {
  private final Study<Lookout> lookout = new Study<>(new Lookout()::update);

  @Override
  public List<Behaviour> behaviours() {
    return List.of(new LookAround(lookout), new Survey(lookout), new FindBall(lookout));
  }

  @Override
  public List<Fluent> fluents() {
    return List.of();
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(Lookout.DWELL_SECONDS);
  }
}
