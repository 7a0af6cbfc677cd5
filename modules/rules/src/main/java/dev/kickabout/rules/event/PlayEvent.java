package dev.kickabout.rules.event;

import dev.kickabout.game.input.Entry;

/** What can happen in one step of a match, from our team's point of view. */
public enum PlayEvent {
  /** One of ours plays the ball: a kick, a tackle that hits, a catch. */
  TOUCH,
  /** The touch before this one was by another of ours, and no restart lies between. */
  PASS,
  /** The pass ends clearly nearer to our goal line than it began. */
  BACKWARD,
  THEIR_TOUCH,
  /** Our touch follows theirs. */
  WON,
  /** Their touch follows ours. */
  LOST,
  GOAL,
  CONCEDED,
  /** The referee places the ball. */
  RESTART;

  int bit() {
    return 1 << ordinal();
  }

  /** As rules spell it. */
  public String word() {
    return Entry.wordFor(this);
  }
}
