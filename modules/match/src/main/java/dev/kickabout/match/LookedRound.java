package dev.kickabout.match;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.percept.View;
import java.util.Arrays;

/** When a player had really looked in every direction, counting from the scene's last change. */
final class LookedRound {
  private static final int SECTORS = 72;

  /** A passing glance is no look: a new thing must be seen several times to be believed. */
  private static final int LOOKS_AFTER_A_CHANGE = 15;

  private final double since;
  private final int looksNeeded;
  private final int[] looks = new int[SECTORS];
  private double completedAt = Double.POSITIVE_INFINITY;

  LookedRound(double since) {
    this.since = since;
    this.looksNeeded = since > 0 ? LOOKS_AFTER_A_CHANGE : 1;
  }

  void note(double time, double heading, View view) {
    if (time < since || time >= completedAt) {
      return;
    }
    for (int sector = 0; sector < SECTORS; sector++) {
      if (Angles.apart(sector * 2 * Math.PI / SECTORS, heading + view.direction())
          <= view.width() / 2) {
        looks[sector]++;
      }
    }
    if (Arrays.stream(looks).allMatch(count -> count >= looksNeeded)) {
      completedAt = time;
    }
  }

  /** Infinite until then. */
  double completedAt() {
    return completedAt;
  }
}
