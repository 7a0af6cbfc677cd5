package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/** The server's model of kicking and tackling, without its noise. */
final class KickModel {
  /** Noise of any direction and a length up to 1 has this standard deviation on each axis. */
  static final double NOISE_SIGMA = Math.sqrt(1.0 / 6);

  private final double contact;
  private final double margin;
  private final double kickRate;
  private final double kickNoise;
  private final double mostPush;
  private final double mostSpeed;
  private final double tackleLength;
  private final double tackleWidth;
  private final double tackleExponent;
  private final double chargeExponent;
  private final double tacklePush;

  KickModel(DiscFigures figures) {
    contact = figures.get("player-size") + figures.get("ball-size");
    margin = figures.get("kickable-margin");
    kickRate = figures.get("kick-power-rate");
    kickNoise = figures.get("kick-rand");
    mostPush = figures.get("ball-accel-max");
    mostSpeed = figures.get("ball-speed-max");
    tackleLength = figures.get("tackle-dist");
    tackleWidth = figures.get("tackle-width");
    tackleExponent = figures.get("tackle-exponent");
    chargeExponent = figures.get("foul-exponent");
    tacklePush = BodyCommand.FULL_POWER * figures.get("tackle-power-rate");
  }

  /** The distance between centres at which ball and body collide. */
  double contact() {
    return contact;
  }

  double reach() {
    return contact + margin;
  }

  double mostSpeed() {
    return mostSpeed;
  }

  /** How much harder a ball is to play than one right in front of the feet, from 0 to 0.5. */
  private double awkwardness(RobotPoint ball) {
    double gap = Scalars.clamp((ball.range() - contact) / margin, 0, 1);
    return (Math.abs(ball.bearing()) / Math.PI + gap) / 4;
  }

  /** The most that one kick can change the velocity of a ball at this spot. */
  double strength(RobotPoint ball) {
    return Math.min(mostPush, BodyCommand.FULL_POWER * kickRate * (1 - awkwardness(ball)));
  }

  /** The kick that comes nearest to giving the ball a velocity. */
  BodyCommand.Kick kick(DiscState self, BallState ball, Vector velocity) {
    Vector push = velocity.minus(ball.velocity());
    double rate = kickRate * (1 - awkwardness(self.pose().toRobot(ball.position())));
    return new BodyCommand.Kick(
        Math.min(BodyCommand.FULL_POWER, push.length() / rate),
        Angles.wrap(push.direction() - self.heading()));
  }

  /** What a kick adds to the ball's velocity, in the body's frame. */
  Vector push(BodyCommand.Kick kick, RobotPoint ball) {
    double power = Scalars.clamp(kick.power(), -BodyCommand.FULL_POWER, BodyCommand.FULL_POWER);
    return Vector.polar(power * kickRate * (1 - awkwardness(ball)), kick.direction())
        .limitedTo(mostPush);
  }

  /** What a tackle that succeeds adds to the ball's velocity, in the body's frame. */
  Vector push(BodyCommand.Tackle tackle, RobotPoint ball) {
    double forward = 1 - Math.abs(tackle.direction()) / Math.PI;
    double square = 1 - Math.abs(ball.bearing()) / (2 * Math.PI);
    return Vector.polar(tacklePush * forward * square, tackle.direction()).limitedTo(mostPush);
  }

  /** The most that noise adds to a kick of this power. */
  double noise(double power, RobotPoint ball, double ballSpeed) {
    return kickNoise
        * Math.abs(power)
        / BodyCommand.FULL_POWER
        * (1 + awkwardness(ball) + ballSpeed / (2 * mostSpeed));
  }

  /**
   * The greatest speed that one kick can give the ball along a unit vector; negative if it cannot
   * be sent that way at all.
   */
  double fastest(RobotPoint ball, Vector velocity, Vector along) {
    double spare = Scalars.square(strength(ball)) - Scalars.square(along.cross(velocity));
    return spare < 0 ? -1 : Math.min(mostSpeed, along.dot(velocity) + Math.sqrt(spare));
  }

  double tackleChance(RobotPoint ball, boolean charge) {
    if (ball.ahead() <= 0 || ball.ahead() >= tackleLength || Math.abs(ball.left()) >= tackleWidth) {
      return 0;
    }
    double exponent = charge ? chargeExponent : tackleExponent;
    return Math.max(
        0,
        1
            - FastMath.pow(ball.ahead() / tackleLength, exponent)
            - FastMath.pow(Math.abs(ball.left()) / tackleWidth, exponent));
  }
}
