package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;

/** Steps up to a dead ball. There is time to get close and face it, so that one touch is enough. */
final class RestartSkill {
  /** From this far off, in metres, the player slows down. */
  private static final double APPROACH = 2.5;

  private static final double GAP = 0.35;
  private static final double FACED = Math.toRadians(20);

  private RestartSkill() {}

  /**
   * The next step of the approach; empty once the player stands ready.
   *
   * @param facing the ball, or where a keeper who holds it is to kick it
   */
  static Optional<BodyCommand> approach(BallContest contest, double facing, boolean holdsBall) {
    DiscState self = contest.self();
    double gap =
        holdsBall
            ? 0
            : self.next().distanceTo(contest.ball().position()) - contest.kickModel().contact();
    if (gap > APPROACH) {
      return Optional.of(
          new InterceptSkill(contest, contest.kickModel().reach(), facing).command());
    }
    if (Angles.apart(facing, self.heading()) > FACED) {
      return Optional.of(GoToSkill.face(contest.dashModel(), self, facing));
    }
    if (gap <= GAP) {
      return Optional.empty();
    }
    Vector need = contest.reachModel().need(self, contest.ball().position(), Integer.MAX_VALUE);
    double way = Math.max(0, need.length() - contest.kickModel().contact() - GAP / 2);
    Vector push = need.withLength(way * (1 - contest.dashModel().decay()));
    return Optional.of(contest.dashModel().dash(self, push, BodyCommand.FULL_POWER));
  }
}
