package dev.kickabout.rules;

/** How a rule stands at one moment. */
public enum RuleStatus {
  KEPT,
  /** It is kept, but a goal would break it now. */
  NO_GOAL_YET,
  /** It is false, and stays so until something changes. */
  BROKEN
}
