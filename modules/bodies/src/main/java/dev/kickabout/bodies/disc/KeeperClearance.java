package dev.kickabout.bodies.disc;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Vector;
import java.util.List;
import java.util.stream.IntStream;

/** Kicks away a ball that the keeper cannot catch. */
final class KeeperClearance {
  /** For so many cycles the ball is followed. */
  private static final int HORIZON = 7;

  private static final int DIRECTIONS = 24;

  /** On the scale of {@link LooseBall#worth}. */
  private static final double CONCEDED = 10;

  private static final double WORTH_OF_SPEED = 0.2;
  private static final double EXPOSED = 4;
  private static final double SAFE_METRES = 35;

  private KeeperClearance() {}

  /**
   * The hardest kick that is likeliest to end with us. One that cannot stop a goal slows the ball.
   */
  static BodyCommand best(BallContest contest) {
    BallState ball = contest.ball();
    double strength = contest.kickModel().strength(contest.ballFromBody());
    LooseBall looseBall = new LooseBall(contest, true);
    List<Vector> velocities =
        IntStream.range(0, DIRECTIONS)
            .mapToObj(
                step ->
                    ball.velocity().plus(Vector.polar(strength, 2 * Math.PI * step / DIRECTIONS)))
            .map(velocity -> velocity.limitedTo(contest.kickModel().mostSpeed()))
            .toList();
    return contest.give(
        ArgMax.of(
            velocities,
            velocity -> {
              BallState kicked = ball.withVelocity(velocity);
              return CatchSkill.endsInGoal(Team.OURS, kicked, contest.pitch())
                  ? -CONCEDED - velocity.length()
                  : looseBall.worth(kicked)
                      + WORTH_OF_SPEED * velocity.length()
                      - exposure(contest, kicked);
            }));
  }

  /**
   * The goal is empty meanwhile, so the ball must get away from it, and past no opponent's feet.
   */
  private static double exposure(BallContest contest, BallState kicked) {
    BallState ball = kicked;
    double threat = 0;
    for (int cycles = 1; cycles <= HORIZON; cycles++) {
      ball = ball.next();
      threat = Math.max(threat, contest.rivals().threat(ball.position(), cycles));
    }
    double metres = ball.position().distanceTo(contest.pitch().goalOf(Team.OURS).middle());
    return EXPOSED * (threat / 2 + Math.max(0, 1 - metres / SAFE_METRES));
  }
}
