package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.context.Hysteresis;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.intent.Action;

/** Whether one kick from where the ball lies is likely to go through a mouth. */
public final class OpenShot {

  /** What a noisy map and a hurried line-up add to a kick's own error. */
  private static final double AIM_SIGMA = Math.toRadians(4);

  private final Hysteresis open = new Hysteresis();

  public static double sigma(Situation situation) {
    return Math.sqrt(Scalars.square(situation.body().build().kickSigma()) + AIM_SIGMA * AIM_SIGMA);
  }

  public static double longestKick(Situation situation) {
    return situation.body().ball().range(situation.body().build().kickSpeed());
  }

  /** Below 1 where a shot is open; the smaller, the easier. */
  public static double difficulty(Situation situation, Mouth mouth, FieldPoint ball) {
    AnalysisParameters parameters = situation.parameters(AnalysisParameters.class);
    Mouth front = mouth.from(ball);
    double distance = ball.distanceTo(front.middle());
    if (front.depth(ball) <= 0
        || situation
            .map()
            .ownGoal()
            .filter(own -> own.line().crossing(new Segment(ball, front.middle())).isPresent())
            .isPresent()) {
      return Double.POSITIVE_INFINITY;
    }
    double clearOfPosts = Math.max(0.1, 1 - 4 * situation.body().ball().radius() / front.width());
    return Math.max(
        parameters.shotSigmaFactor() * sigma(situation) / (front.opening(ball) * clearOfPosts / 2),
        distance / (parameters.shotRangeShare() * longestKick(situation)));
  }

  public boolean isOpen(Situation situation, Mouth mouth) {
    return open.below(
        situation
            .ball()
            .map(ball -> difficulty(situation, mouth, ball.position()))
            .orElse(Double.POSITIVE_INFINITY),
        1,
        1.25);
  }

  /**
   * Through the middle of a mouth, and no harder than that needs.
   *
   * @param overrun how far the ball should run on, as a share of the hardest kick
   */
  public static Action.Kick kickThrough(
      Situation situation, Mouth mouth, FieldPoint ball, double overrun) {
    double distance = 1.15 * ball.distanceTo(mouth.middle()) + overrun * longestKick(situation);
    Body body = situation.body();
    return new Action.Kick(
        mouth.aim(ball),
        Math.min(body.build().kickSpeed(), body.ball().speedFor(distance, 0)),
        0,
        Scalars.clamp(mouth.opening(ball) / 8, AIM_SIGMA, 3 * AIM_SIGMA));
  }
}
