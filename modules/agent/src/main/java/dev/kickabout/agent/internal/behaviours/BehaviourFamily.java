package dev.kickabout.agent.internal.behaviours;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.percept.Percept;
import java.util.List;

/**
 * A family of behaviours and fluents, made anew for each player so that its members can share
 * studies. Making one must be cheap.
 */
public interface BehaviourFamily {
  List<Behaviour> behaviours();

  List<Fluent> fluents();

  /** Passes on to the world model what teammates have said, before it takes in the percept. */
  default void listen(Percept percept, WorldModel world) {}
}
