package dev.kickabout.agent.observer;

import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;

/** Says whether a player's goals really held, whatever it believed. */
public interface Judge {
  /**
   * Takes in one cycle.
   *
   * @param truth the world as it is, in the form of the player's belief
   * @param passed whether a pass has ended since the last cycle
   * @param percept for the referee's word
   * @param decision for the level and role, which name the goal
   */
  void observe(Belief truth, boolean passed, Percept percept, Decision decision);

  /** Whether the level's goal held in some episode, while the surroundings did allow that level. */
  boolean achieved(String level);

  /** Whether no episode broke a part of its goal that had to hold throughout, preferences apart. */
  boolean kept();
}
