package dev.kickabout.agent.behaviour;

import java.util.List;

/**
 * A yes or no about the world, to which a playbook binds a PDDL predicate, a role or a condition of
 * the jury. Every change of a predicate is a step of the episode, so it should not flicker.
 */
public interface Fluent extends Tunable {
  /** The name by which playbooks call it, in any letter case. */
  default String name() {
    return getClass().getSimpleName();
  }

  /** What the words after a fluent's name may be, so that a misspelt one is refused. */
  enum Argument {
    /** Any word. */
    FREE,
    NONE,
    /** One of the playbook's places, or a thing on the map such as {@code gate2}. */
    PLACE,
    CONCEPT,
    ROLE,
    /** What an option is for, such as {@code shot}. */
    AIM
  }

  default Argument argument() {
    return Argument.FREE;
  }

  /** Reads the world for the binding's own arguments, followed by those of the ground atom. */
  boolean holds(Situation situation, List<String> arguments);
}
