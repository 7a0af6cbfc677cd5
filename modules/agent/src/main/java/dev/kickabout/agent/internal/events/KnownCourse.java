package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A kick of ours whose course is known. A ball that is later seen on that course has been touched
 * by nobody since, and one that is seen far from it has.
 *
 * @param time of the cycle after the kick
 */
record KnownCourse(double time, RuleMessage.Kick kick) {
  /** The errors of a course beyond those of the kick itself, as a share of its length. */
  private static final double WOBBLE = 0.1;

  private static final double SPEED_ERROR = 0.3;

  /** How far the ball has just been seen from the course; 1 is as far as its errors explain. */
  OptionalDouble departure(Situation situation) {
    Build build = situation.body().build();
    Optional<Ball> seen = situation.ball().filter(ball -> ball.age() < build.cycle() / 2);
    Segment way = way(situation);
    if (seen.isEmpty() || situation.time() <= time || way.length() <= build.reach()) {
      return OptionalDouble.empty();
    }
    Vector velocity = situation.body().ball().velocityAfter(kick.velocity(), seconds(situation));
    double error = WOBBLE + 2 * build.kickSigma();
    return OptionalDouble.of(
        Math.max(
            seen.get().position().distanceTo(way.to())
                / (error * way.length() + build.reach() / 2 + seen.get().error().spread()),
            seen.get().velocity().minus(velocity).length()
                / ((SPEED_ERROR + error) * velocity.length() + WOBBLE * kick.velocity().length())));
  }

  /** From the kick to where the ball should be now. */
  Segment way(Situation situation) {
    return new Segment(
        kick.from(),
        situation.body().ball().positionAfter(kick.from(), kick.velocity(), seconds(situation)));
  }

  private double seconds(Situation situation) {
    return situation.time() - time + situation.body().build().cycle();
  }
}
