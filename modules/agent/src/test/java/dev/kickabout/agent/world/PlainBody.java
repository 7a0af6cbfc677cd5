package dev.kickabout.agent.world;

import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.body.Mover;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import java.util.List;
import java.util.Map;

/** A small walker with a rolling ball, as far as the world model asks about it. */
record PlainBody() implements Body, BallModel {
  private static final double SLOWING = 0.3;

  @Override
  public String name() {
    return "plain";
  }

  @Override
  public Map<String, Double> figures() {
    return Map.of();
  }

  @Override
  public Body with(Map<String, Double> figures) {
    return this;
  }

  @Override
  public Build build() {
    return new Build(0.1, 0, 0.15, 0.3, 0.25, 0, 1.8, 0.17, 0);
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
  public double secondsToReach(Mover from, FieldPoint to, double within) {
    return from.position().distanceTo(to) / build().topSpeed();
  }

  @Override
  public double secondsToKick(Mover from, FieldPoint ball, double direction) {
    return secondsToReach(from, ball, 0);
  }

  @Override
  public Pose stance(FieldPoint ball, double direction) {
    return new Pose(ball, direction);
  }

  @Override
  public boolean canKick(Pose self, FieldPoint ball) {
    return self.position().distanceTo(ball) < build().reach();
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
    return (speed - Math.sqrt(speed * speed - 2 * SLOWING * distance)) / SLOWING;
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
