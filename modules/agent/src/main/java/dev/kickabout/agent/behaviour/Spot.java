package dev.kickabout.agent.behaviour;

/** A place that moves with play, and that a domain may have an object for. */
public enum Spot {
  /** Where the ball lies. */
  BALL,
  /** Where a shot is open. */
  SHOT,
  /** In the goal. */
  GOAL,
  /** Where the player started. */
  START
}
