package dev.kickabout.bodies.disc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiscSkillsTest {
  private static final Action INTERCEPT = new Action.Intercept();

  static LongStream seeds() {
    return LongStream.range(0, 20);
  }

  private static Vector anyWay(SplittableRandom random, double least, double most) {
    return Vector.polar(random.nextDouble(least, most), random.nextDouble(-Math.PI, Math.PI));
  }

  /** A player who faces anywhere, with a slow ball somewhere within its reach. */
  private static Drill onTheBall(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    DiscState self = Drill.standing(0, 0, random.nextDouble(-3, 3));
    return new Drill(
        seed, self, self.position().plus(anyWay(random, 0.5, 1)), anyWay(random, 0, 0.8));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void interceptsAPassAboutAsSoonAsTheModelSays(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    DiscState self = Drill.standing(0, 0, random.nextDouble(-3, 3));
    FieldPoint from = new FieldPoint(12, 0);
    Vector pass = Vector.polar(1.8, Math.PI + random.nextDouble(-0.35, 0.35));
    Drill drill = new Drill(seed, self, from, pass);
    int soonest = 0;
    for (BallState ball = drill.ball();
        secondsTo(self, ball.position()) > soonest / 10.0;
        soonest++) {
      ball = ball.next();
    }

    assertThat(drill.until(INTERCEPT, Drill::hasBall, soonest + 2)).isTrue();
    assertThat(drill.collisions()).isZero();
  }

  private static double secondsTo(DiscState self, FieldPoint spot) {
    Mover mover = new Mover(self.position(), Vector.ZERO, OptionalDouble.of(self.heading()));
    return Drill.DISC.secondsToReach(mover, spot, 0.9);
  }

  @Test
  void turnsACornerInItsStrideFasterThanByTurningFirst() {
    DiscState running = new DiscState(FieldPoint.ORIGIN, new Vector(0, 0.4), Math.PI / 2);
    Drill drill = new Drill(1, running, new FieldPoint(0, 30), Vector.ZERO);
    Action run = new Action.Move(new FieldPoint(20, 0), 0, 1);

    assertThat(drill.act(run)).isInstanceOf(BodyCommand.Stride.class);
    drill.until(run, unused -> false, 8);
    // Two turns and six dashes make 5.3 m.
    assertThat(drill.self().position().x()).isGreaterThan(6);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void walksRoundTheBallToASpotAndFacesAsTold(long seed) {
    Drill drill = new Drill(seed, Drill.standing(0, 0, seed), new FieldPoint(4, 0), Vector.ZERO);
    FieldPoint spot = new FieldPoint(8, 0);
    drill.until(new Action.Move(spot, 2, 0.9), unused -> false, 25);

    assertThat(drill.self().position().distanceTo(spot)).isLessThan(0.45);
    assertThat(Angles.apart(drill.self().heading(), 2)).isLessThan(0.15);
    assertThat(drill.collisions()).isZero();
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void shootsHardWithinThreeTouchesWhereverTheBallLies(long seed) {
    Drill drill = onTheBall(seed);

    assertThat(drill.until(new Action.Kick(1, 28, 0, 0.05), gone -> !gone.hasBall(), 3)).isTrue();
    assertThat(drill.ball().velocity().length() / 0.94).isGreaterThan(2.4);
    assertThat(drill.ball().velocity().direction()).isCloseTo(1, within(0.12));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void dribblesAtThreeQuartersOfTopSpeedInTheOpen(long seed) {
    Drill drill = onTheBall(seed);
    drill.until(new Action.Kick(0, 6, 0, 0.1), unused -> false, 50);

    assertThat(drill.ball().position().x()).isGreaterThan(37.5);
    assertThat(drill.gap()).isLessThan(2.2);
  }

  @ParameterizedTest
  @CsvSource({"30, true", "28, false"})
  void underPressureAShotIsSetUpButAPassGoesAtOnce(double speed, boolean setUp) {
    Drill drill =
        new Drill(1, Drill.standing(0, 0, 0), new FieldPoint(0.6, -0.5), Vector.ZERO)
            .with(Team.THEIRS, new FieldPoint(1.2, 2.1));

    drill.act(new Action.Kick(-0.6, speed, 0, 0.05));

    assertThat(drill.hasBall()).isEqualTo(setUp);
  }

  @Test
  void aKeeperClearsAwayFromItsGoalAndNotAcrossItToATeammate() {
    Drill drill =
        new Drill(1, Drill.standing(-48, -10, Math.PI / 2), new FieldPoint(-48, -10.7), Vector.ZERO)
            .with(Team.OURS, new FieldPoint(-47, 4))
            .with(Team.THEIRS, new FieldPoint(-40, 0));

    assertThat(drill.act(new Action.Catch())).isInstanceOf(BodyCommand.Kick.class);
    drill.until(new Action.Stand(), unused -> false, 8);

    assertThat(drill.ball().position().distanceTo(new FieldPoint(-52.5, 0))).isGreaterThan(18);
  }

  @Test
  void keepsTheBallWithinReachWhileDribblingPastOpponents() {
    Drill drill = new Drill(3, Drill.standing(0, 0, 0), new FieldPoint(0.6, 0), Vector.ZERO);
    IntStream.range(0, 8).forEach(index -> drill.with(Team.THEIRS, new FieldPoint(3 * index, 3)));

    assertThat(drill.until(new Action.Kick(0, 6, 0, 0.1), gone -> !gone.hasBall(), 25)).isFalse();
    assertThat(drill.ball().position().x()).isGreaterThan(12);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void shieldsTheBallOnTheSideAwayFromTheOpponent(long seed) {
    FieldPoint opponent = new FieldPoint(1.7, 0);
    Drill drill = onTheBall(seed).with(Team.THEIRS, opponent);
    drill.until(new Action.Shield(opponent), unused -> false, 5);

    assertThat(drill.hasBall()).isTrue();
    assertThat(drill.ball().position().distanceTo(opponent)).isGreaterThan(2.3);
  }

  @Test
  void takesARestartWithOneTouchAndThenLeavesTheBallAlone() {
    Drill drill = new Drill(5, Drill.standing(-6, 3, 2), FieldPoint.ORIGIN, Vector.ZERO);
    drill.call(PlayMode.FREE_KICK, Team.OURS);
    Action pass = new Action.Kick(0.5, 10, 0, 0.1);

    assertThat(drill.until(pass, now -> now.ball().velocity().length() > 0, 30)).isTrue();
    assertThat(drill.ball().velocity().direction()).isCloseTo(0.5, within(0.12));
    drill.call(PlayMode.PLAY_ON, Team.NEITHER);
    assertThat(Stream.generate(() -> drill.act(pass)).limit(20))
        .allMatch(
            command -> command instanceof BodyCommand.Rest || command instanceof BodyCommand.Turn);
  }

  @Test
  void tacklesOnlyABallThatItIsLikelyToGet() {
    Action tackle = new Action.Tackle(0);
    DiscState self = Drill.standing(0, 0, 0);

    assertThat(new Drill(1, self, new FieldPoint(1.5, 0.2), Vector.ZERO).act(tackle))
        .isInstanceOf(BodyCommand.Tackle.class);
    assertThat(new Drill(1, self, new FieldPoint(0.3, 1.5), Vector.ZERO).act(tackle))
        .isNotInstanceOf(BodyCommand.Tackle.class);
  }

  @Test
  void tacklesTowardATeammateRatherThanAnOpponent() {
    Drill drill =
        new Drill(1, Drill.standing(0, 0, 0), new FieldPoint(1.5, 0), Vector.ZERO)
            .with(Team.THEIRS, new FieldPoint(12, -1))
            .with(Team.OURS, new FieldPoint(8, 10));

    assertThat(drill.act(new Action.Tackle(0)))
        .isInstanceOfSatisfying(
            BodyCommand.Tackle.class, tackle -> assertThat(tackle.direction()).isBetween(0.5, 1.4));
  }

  @Test
  void catchesAShotButClearsABallOutsideTheAreaOrFromATeammate() {
    DiscState onTheLine = Drill.standing(-50, 0, 0);
    Drill shot = new Drill(1, onTheLine, new FieldPoint(-38, 0), new Vector(-2.5, 0.4));
    Drill outside = new Drill(1, Drill.standing(-34, 0, 0), new FieldPoint(-31, 0), Vector.ZERO);
    Drill backPass = new Drill(1, onTheLine, new FieldPoint(-42, 0), new Vector(-1, 0));
    backPass.call(PlayMode.FREE_KICK, Team.OURS);
    backPass.act(new Action.Stand());
    backPass.call(PlayMode.PLAY_ON, Team.NEITHER);

    assertThat(keepersPlay(shot)).isInstanceOf(BodyCommand.Catch.class);
    assertThat(keepersPlay(outside)).isInstanceOf(BodyCommand.Kick.class);
    assertThat(keepersPlay(backPass)).isInstanceOf(BodyCommand.Kick.class);
  }

  @Test
  void aKeeperWhoStandsSideOnStopsMostShotsThatPassBehindIt() {
    int stopped = 0;
    for (int seed = 0; seed < 20; seed++) {
      FieldPoint from = new FieldPoint(-42 + 0.3 * seed, 0);
      Vector shot = from.to(new FieldPoint(-49, -1.5)).withLength(2.95);
      Drill drill = new Drill(seed, Drill.standing(-49, 0, 1.4), from.plus(shot), shot.times(0.94));
      boolean caught = false;
      while (!caught && drill.cycles() < 6) {
        RobotPoint lie = drill.self().pose().toRobot(drill.ball().position());
        caught =
            drill.act(new Action.Catch()) instanceof BodyCommand.Catch grab
                && Drill.DISC.hands().touches(lie, grab.direction());
      }
      stopped += caught || drill.ball().velocity().minus(shot.times(0.7)).length() > 1 ? 1 : 0;
    }

    assertThat(stopped).isGreaterThanOrEqualTo(17);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, 1})
  void aKeeperOutsideTheAreaClearsAwayFromAnOpponent(double side) {
    Drill drill =
        new Drill(1, Drill.standing(-34, side, 0), new FieldPoint(-33.4, side), Vector.ZERO);
    FieldPoint forward = new FieldPoint(-28, 5 * side);
    drill.with(Team.THEIRS, forward).with(Team.OURS, new FieldPoint(-25, -12 * side));

    drill.act(new Action.Catch());

    assertThat(side * drill.ball().velocity().y()).isLessThan(-0.5);
  }

  private static BodyCommand keepersPlay(Drill drill) {
    return Stream.generate(() -> drill.act(new Action.Catch()))
        .limit(15)
        .filter(
            command -> command instanceof BodyCommand.Catch || command instanceof BodyCommand.Kick)
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest(name = "effort {0}")
  @ValueSource(doubles = {0.3, 0.7, 1})
  void neverRunsItsStaminaDownToWhereItDoesHarm(double effort) {
    double level = 8000;
    double spent = 0;
    for (int cycle = 0; cycle < 1000; cycle++) {
      SenseBody.Stamina stamina = new SenseBody.Stamina(level, 1, 130_600 - spent);
      SenseBody felt = new SenseBody(0, 0, 0, stamina, SenseBody.Bump.NONE, false);
      double power = StaminaManager.power(Drill.DISC, felt, 300 - cycle / 10.0, effort);
      assertThat(level - power).isGreaterThan(2400);
      spent += power;
      level = Math.min(8000, level - power + 45);
    }
    assertThat(spent / 1000).isGreaterThan(25);
  }
}
