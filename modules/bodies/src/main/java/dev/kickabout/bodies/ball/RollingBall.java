package dev.kickabout.bodies.ball;

import dev.kickabout.game.body.BallModel;

/** A ball on carpet or a street, which slows at a constant rate in metres a second squared. */
public record RollingBall(double radius, double deceleration) implements BallModel {
  @Override
  public double travel(double speed, double seconds) {
    double rolling = Math.min(seconds, speed / deceleration);
    return speed * rolling - deceleration * rolling * rolling / 2;
  }

  @Override
  public double speedAfter(double speed, double seconds) {
    return Math.max(0, speed - deceleration * seconds);
  }

  @Override
  public double secondsTo(double speed, double distance) {
    double left = speed * speed - 2 * deceleration * distance;
    return left < 0 ? Double.POSITIVE_INFINITY : (speed - Math.sqrt(left)) / deceleration;
  }

  @Override
  public double speedFor(double distance, double arrivalSpeed) {
    return Math.sqrt(arrivalSpeed * arrivalSpeed + 2 * deceleration * distance);
  }

  /** The ground is never quite the one that the deceleration was measured on. */
  @Override
  public double wobble(double speed) {
    return speed > 0 ? deceleration / 2 : 0;
  }
}
