package dev.kickabout.simulator.internal.referee;

import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import java.util.BitSet;

/**
 * Each touch marks the toucher's teammates who are in the other half, beyond the ball and beyond
 * the second-last opponent. A marked player who makes the next touch is offside.
 */
public final class Offside {
  private final Arena arena;
  private final BitSet marked = new BitSet();

  public Offside(Arena arena) {
    this.arena = arena;
  }

  /** Judges a touch in open play, and marks for the next one. */
  public boolean isCalledOn(Actor toucher) {
    boolean called = marked.get(toucher.index());
    mark(toucher);
    return called;
  }

  public void mark(Actor toucher) {
    int attack = toucher.attack();
    double last = 0;
    double secondLast = 0;
    for (Actor opponent : arena.team(toucher.team().other())) {
      double depth = attack * opponent.position().x();
      secondLast = Math.max(secondLast, Math.min(last, depth));
      last = Math.max(last, depth);
    }
    double line = Math.max(secondLast, attack * arena.ball().position().x());
    marked.clear();
    for (Actor mate : arena.team(toucher.team())) {
      marked.set(mate.index(), mate != toucher && attack * mate.position().x() > line);
    }
  }

  public void wipe() {
    marked.clear();
  }
}
