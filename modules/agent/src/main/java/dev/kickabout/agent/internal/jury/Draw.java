package dev.kickabout.agent.internal.jury;

/** How one spot comes out of the pooled wishes. */
public enum Draw {
  /** One sample from the pool, as in the paper. */
  SAMPLE,
  /** The pool's densest point. */
  MODE,
  /** The strongest proposal, whole. */
  BEST
}
