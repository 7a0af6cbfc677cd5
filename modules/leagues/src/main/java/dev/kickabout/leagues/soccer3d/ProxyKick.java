package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.proxy.Launch;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Touch;

/** A kick while magmaFatProxy carries it out. Its aim holds although the robot turns meanwhile. */
final class ProxyKick {
  /** The proxy waits up to eight cycles for the end of a step, and aims in the seven after. */
  private static final int CYCLES = 15;

  private static final double FULL_POWER = 10;
  private static final double SPEED_ERROR = 0.15;

  private final Launch launch;
  private double turned;
  private int cycles;

  ProxyKick(Launch launch) {
    this.launch = launch;
  }

  void advance(double turn) {
    turned += turn;
    cycles++;
  }

  String command() {
    return WireNumbers.command(
        "proxy kick",
        FULL_POWER * launch.speed() / Launch.HARDEST,
        Math.toDegrees(Angles.wrap(launch.direction() - turned)),
        Math.toDegrees(launch.elevation()));
  }

  boolean isOver() {
    return cycles >= CYCLES;
  }

  /** What it should have done to a resting ball. */
  Touch touch(BallModel ball, double time) {
    double speed = ball.speedFor(launch.distance(), 0);
    return new Touch(Vector.polar(speed, launch.direction() - turned), SPEED_ERROR * speed, time);
  }
}
