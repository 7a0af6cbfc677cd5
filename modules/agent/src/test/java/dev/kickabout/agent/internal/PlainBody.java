package dev.kickabout.agent.internal;

import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.body.Traits;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import java.util.List;

/** A small walker with a rolling ball. It makes only a rough kick in one touch. */
public record PlainBody(String name, double kickSigma, Traits traits) implements Body, BallModel {
  public static final PlainBody WALKER = new PlainBody("plain", 0.05, Traits.walker(0.8, 0));
  public static final PlainBody RUNNER =
      new PlainBody("runner", 0.05, new Traits(Math.PI, 0.8, 0, true, true, true, true));
  private static final double SLOWING = 0.3;

  @Override
  public Build build() {
    return new Build(0.1, 0, 0.15, 0.3, 0.25, 0, 1.8, kickSigma, 0);
  }

  @Override
  public Eyes eyes() {
    return new Eyes(List.of(1.0), 2, 5, 7);
  }

  @Override
  public BallModel ball() {
    return this;
  }

  @Override
  public Action.Kick inOneTouch(Action.Kick kick) {
    return new Action.Kick(kick.direction(), kick.speed(), 0, 1);
  }

  /** The runner wins a ball that is within half a metre. */
  @Override
  public double tackleChance(Pose self, FieldPoint ball) {
    return traits.playsFirstTime() && self.position().distanceTo(ball) < 0.5 ? 0.9 : 0;
  }

  @Override
  public double radius() {
    return 0.05;
  }

  @Override
  public double travel(double speed, double seconds) {
    double rolling = Math.min(seconds, speed / SLOWING);
    return speed * rolling - SLOWING * rolling * rolling / 2;
  }

  @Override
  public double speedAfter(double speed, double seconds) {
    return Math.max(0, speed - SLOWING * seconds);
  }

  @Override
  public double secondsTo(double speed, double distance) {
    double left = speed * speed - 2 * SLOWING * distance;
    return left < 0 ? Double.POSITIVE_INFINITY : (speed - Math.sqrt(left)) / SLOWING;
  }

  @Override
  public double speedFor(double distance, double arrivalSpeed) {
    return Math.sqrt(arrivalSpeed * arrivalSpeed + 2 * SLOWING * distance);
  }

  @Override
  public double wobble(double speed) {
    return speed > 0 ? SLOWING / 2 : 0;
  }
}
