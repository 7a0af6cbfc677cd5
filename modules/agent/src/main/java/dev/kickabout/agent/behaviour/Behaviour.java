package dev.kickabout.agent.behaviour;

import dev.kickabout.game.sketch.Sketch;

/**
 * One member of the jury. It reads the situation and proposes; it knows no other behaviour and
 * sends no command. It is not asked in cycles in which it does not count or is subsumed.
 */
public interface Behaviour extends Tunable {
  /** The name by which playbooks call it, in any letter case. */
  default String name() {
    return getClass().getSimpleName();
  }

  Proposal propose(Situation situation, Sketch sketch);
}
