package dev.kickabout.bodies.internal.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;

/** Steps up to a dead ball. There is time to get close and face it, so that one touch is enough. */
final class Restarting {
  /** From this far off, in metres, the player slows down. */
  private static final double APPROACH = 2.5;

  private static final double GAP = 0.35;
  private static final double FACED = Math.toRadians(20);

  private Restarting() {}

  /**
   * The next step of the approach; empty once the player stands ready.
   *
   * @param facing the ball, or where a keeper who holds it is to kick it
   */
  static Optional<Command> approach(Duel duel, double facing, boolean holdsBall) {
    Runner self = duel.self();
    double gap =
        holdsBall ? 0 : self.next().distanceTo(duel.ball().position()) - duel.feet().contact();
    if (gap > APPROACH) {
      return Optional.of(new Interception(duel, duel.feet().reach(), facing).command());
    }
    if (Angles.apart(facing, self.heading()) > FACED) {
      return Optional.of(Travel.face(duel.legs(), self, facing));
    }
    if (gap <= GAP) {
      return Optional.empty();
    }
    Vector need = duel.sprint().need(self, duel.ball().position(), Integer.MAX_VALUE);
    double way = Math.max(0, need.length() - duel.feet().contact() - GAP / 2);
    Vector push = need.withLength(way * (1 - duel.legs().decay()));
    return Optional.of(duel.legs().dash(self, push, Command.FULL_POWER));
  }
}
