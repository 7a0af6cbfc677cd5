package dev.kickabout.bodies.ball;

import dev.kickabout.game.body.BallModel;
import org.hipparchus.util.FastMath;

/**
 * A ball whose speed decays exponentially, as in both simulation leagues.
 *
 * @param timeConstant the seconds in which it slows by the factor e
 * @param runSeconds the distance left to run, over the present speed; a little more than the time
 *     constant where a server moves the ball before it slows it
 * @param noise the wobble for each metre a second of speed
 */
public record DraggedBall(double radius, double timeConstant, double runSeconds, double noise)
    implements BallModel {
  @Override
  public double travel(double speed, double seconds) {
    return (speed - speedAfter(speed, seconds)) * runSeconds;
  }

  @Override
  public double speedAfter(double speed, double seconds) {
    return speed * FastMath.exp(-seconds / timeConstant);
  }

  @Override
  public double secondsTo(double speed, double distance) {
    double range = range(speed);
    return distance >= range
        ? Double.POSITIVE_INFINITY
        : -timeConstant * FastMath.log(1 - distance / range);
  }

  @Override
  public double speedFor(double distance, double arrivalSpeed) {
    return arrivalSpeed + distance / runSeconds;
  }

  @Override
  public double wobble(double speed) {
    return noise * speed;
  }

  @Override
  public double range(double speed) {
    return speed * runSeconds;
  }
}
