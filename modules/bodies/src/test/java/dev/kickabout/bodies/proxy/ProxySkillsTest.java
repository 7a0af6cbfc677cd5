package dev.kickabout.bodies.proxy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.bodies.humanoid.Gait;
import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProxySkillsTest {
  private final ProxyNao body = new ProxyNao();
  private final Gait gait = body.legs().gait();
  private final ProxySkills skills = new ProxySkills(body);

  /** The robot faces along x, so far behind a ball at the origin. */
  private static Belief behindBall(double metres) {
    return behind(metres, new Ball(FieldPoint.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0));
  }

  private static Belief behind(double metres, Ball ball, OtherPlayer... others) {
    Pose pose = new Pose(new FieldPoint(-metres, 0), 0);
    return new Belief(
        0,
        new Self(pose, Vector.ZERO, 0, Covariance.ZERO, 0, false),
        Optional.of(ball),
        List.of(others),
        List.of(),
        Optional.empty(),
        Pose.ORIGIN,
        0);
  }

  private static Intent intent(Action action) {
    return new Intent(action, new Gaze(FieldPoint.ORIGIN, 1), Optional.empty(), Set.of());
  }

  private Intent kick(double degrees, double metres) {
    return intent(
        new Action.Kick(Math.toRadians(degrees), body.ball().speedFor(metres, 0), 0, 0.1));
  }

  @Test
  void rollsAShortKickAndLiftsALongOneToTheDistanceAsked() {
    Launch near = skills.launch(kick(0, 3), behindBall(0.3)).orElseThrow();
    Launch far = skills.launch(kick(0, 8), behindBall(0.3)).orElseThrow();
    assertThat(near.elevation()).isZero();
    assertThat(near.distance()).isCloseTo(3, within(1e-6));
    assertThat(far.elevation()).isPositive();
    assertThat(far.distance()).isCloseTo(8, within(1e-6));
  }

  @Test
  void neverAsksForMoreThanTheHardestKick() {
    assertThat(Launch.over(40, 0, 0.5).speed()).isEqualTo(Launch.HARDEST);
  }

  @Test
  void kicksSidewaysButNotThroughItselfOrFromAfar() {
    assertThat(skills.launch(kick(90, 3), behindBall(0.3)).orElseThrow().direction())
        .isCloseTo(Math.PI / 2, within(1e-9));
    assertThat(skills.launch(kick(175, 3), behindBall(0.3))).isEmpty();
    assertThat(skills.launch(kick(0, 3), behindBall(0.6))).isEmpty();
  }

  @Test
  void walksAtFullSpeedToABallAhead() {
    assertThat(skills.walk(kick(0, 3), behindBall(5)).forward())
        .isCloseTo(gait.forward(), within(1e-6));
  }

  @Test
  void slowsBelowTheChargingSpeedForAnOpponentAheadButNotForOneBehind() {
    assertThat(speedWithAnOpponentAt(-4.1)).isBetween(0.1, 0.3);
    assertThat(speedWithAnOpponentAt(-5.9)).isGreaterThan(0.4);
  }

  private double speedWithAnOpponentAt(double x) {
    Mover standing = new Mover(new FieldPoint(x, 0.3), Vector.ZERO, OptionalDouble.empty());
    OtherPlayer opponent = new OtherPlayer(Team.THEIRS, 2, false, standing, Covariance.ZERO, 0);
    Ball ball = new Ball(FieldPoint.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0);
    Belief belief = behind(5, ball, opponent);
    return new ProxySkills(body).walk(kick(0, 3), belief).velocity().length();
  }

  @Test
  void backsOnToANearSpotTooSlowlyToChargeAndWithoutTurningAway() {
    Walk walk = skills.walk(intent(new Action.Move(new FieldPoint(-6.5, 0), 0, 1)), behindBall(5));
    assertThat(walk.forward()).isBetween(-0.39, -0.2);
    assertThat(walk.turn()).isCloseTo(0, within(1e-6));
  }

  @Test
  void neverTurnsFastWhileItStepsAside() {
    WalkLimiter stride = new WalkLimiter(gait);
    Vector left = new Vector(0, 9);
    Walk marching = stride.march(left, Math.PI / 2, 0);
    Walk shuffling = stride.shuffle(left, Math.PI / 2);
    assertThat(marching.velocity().length()).isZero();
    assertThat(marching.turn()).isGreaterThan(2);
    assertThat(shuffling.sideways()).isCloseTo(gait.sideways(), within(1e-9));
    assertThat(shuffling.turn()).isBetween(0.1, 0.5);
  }

  @Test
  void brakesBeforeItTurnsSharply() {
    Walk running = new WalkLimiter(gait).march(new Vector(0, 9), Math.PI / 2, gait.forward());
    assertThat(running.velocity().length()).isZero();
    assertThat(running.turn()).isBetween(0.1, 0.5);
  }

  @Test
  void meetsALoftedBallFartherOnThanARollingOne() {
    Ball rolling = new Ball(FieldPoint.ORIGIN, new Vector(0, 4), 0, Covariance.ZERO, 0);
    Ball lofted = new Ball(FieldPoint.ORIGIN, new Vector(0, 4), 2, Covariance.ZERO, 0);
    assertThat(new ProxySkills(body).walk(kick(0, 3), behind(60, lofted)).turn())
        .isGreaterThan(new ProxySkills(body).walk(kick(0, 3), behind(60, rolling)).turn());
  }

  @Test
  void kicksAShotBackUpThePitchOnlyIfItComesWithinReach() {
    Intent save = intent(new Action.Catch());
    Ball onTarget = new Ball(FieldPoint.ORIGIN, new Vector(-6, 0), 0, Covariance.ZERO, 0);
    Ball wide = new Ball(FieldPoint.ORIGIN, new Vector(-4, 4), 0, Covariance.ZERO, 0);
    assertThat(skills.launch(save, behind(1.5, onTarget)).orElseThrow().direction()).isZero();
    assertThat(skills.launch(save, behind(1.5, wide))).isEmpty();
  }
}
