package dev.kickabout.agent.internal.behaviours;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.sketch.Sketch;
import java.util.function.Function;

/** A behaviour that is one expression. */
public record PlainBehaviour(String name, Function<Situation, Proposal> proposal)
    implements Behaviour {
  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    return proposal.apply(situation);
  }
}
