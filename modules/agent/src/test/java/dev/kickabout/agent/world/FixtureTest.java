package dev.kickabout.agent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A refereed match with named marks and exact senses. */
class FixtureTest {
  private static final Pitch PITCH =
      Walk.SPL.withMarks(
          IntStream.range(0, 12)
              .mapToObj(
                  index ->
                      new Mark(
                          Kinds.FLAG,
                          "f" + index,
                          FieldPoint.ORIGIN.plus(Vector.polar(6, index * 0.5))))
              .toList());
  private static final Pose POSE = new Pose(new FieldPoint(-2, 1), 0.3);
  private static final View VIEW = new View(0, Math.PI, 0, 20, Set.of());

  private final WorldModel world = fresh();
  private GameState game = GameState.FREE_PLAY;
  private double time;

  @Test
  void isLostUntilItSeesMarksAndThenFollowsAJump() {
    assertThat(
            world
                .update(Percept.of(0, Odometry.STILL, Optional.empty()), Sketch.NONE)
                .self()
                .lost())
        .isTrue();
    assertThat(see(POSE).self().position().distanceTo(POSE.position())).isLessThan(0.001);

    Pose thrown = new Pose(new FieldPoint(3, -2), -2.5);
    assertThat(see(thrown).self().position().distanceTo(thrown.position())).isLessThan(0.001);
  }

  @Test
  void ignoresAMarkWithTheWrongName() {
    see(POSE);
    RobotPoint wrong = new RobotPoint(7, 1);
    Belief belief =
        see(
            POSE,
            Sighting.of(
                Kinds.FLAG, Identity.mark("f6"), wrong, SightingError.polar(wrong, 0.01, 0.002)));

    assertThat(belief.self().position().distanceTo(POSE.position())).isLessThan(0.01);
  }

  @Test
  void bringsALatePictureForward() {
    Odometry walking = new Odometry(new RobotPoint(0.1, 0), 0, 0.001, 0, new Vector(1, 0), 0);
    FieldPoint ball = new FieldPoint(0, 1);
    Belief belief = null;
    for (int cycle = 0; cycle < 20; cycle++) {
      Pose then = POSE.moved(new RobotPoint(0.1 * (cycle - 2.5), 0), 0);
      List<Sighting> sightings = flags(then, false);
      sightings.add(exact(Kinds.BALL, Identity.NONE, then.toRobot(ball)));
      Look look = new Look(0.1 * (cycle - 2.5), VIEW, sightings, List.of());
      belief =
          world.update(
              Percept.of(0.1 * cycle, walking, Optional.of(look).filter(late -> late.time() > 0)),
              Sketch.NONE);
    }

    assertThat(belief.self().position().distanceTo(POSE.toField(new RobotPoint(1.9, 0))))
        .isLessThan(0.01);
    assertThat(belief.ball().orElseThrow().position().distanceTo(ball)).isLessThan(0.01);
  }

  @Test
  void getsMoreFromRoundedReadingsAsBoundsThanAsNormalNoise() {
    Random random = new Random(1);
    double asBounds = 0;
    double asNoise = 0;
    for (int trial = 0; trial < 200; trial++) {
      Pose pose =
          new Pose(
              new FieldPoint(random.nextDouble(-3, 3), random.nextDouble(-2, 2)),
              random.nextDouble(-3, 3));
      List<Sighting> rounded = flags(pose, true);
      asBounds += firstFix(rounded).distanceTo(pose.position());
      asNoise +=
          firstFix(
                  rounded.stream()
                      .map(
                          one ->
                              Sighting.of(
                                  one.kind(),
                                  one.identity(),
                                  one.at(),
                                  new SightingError.Normal(one.covariance())))
                      .toList())
              .distanceTo(pose.position());
    }

    assertThat(asBounds).isLessThan(0.8 * asNoise);
  }

  @Test
  void putsTheBallOnARestartsSpotAndKeepsAGuessWhenItIsNotThere() {
    see(POSE, exact(Kinds.BALL, Identity.NONE, POSE.toRobot(new FieldPoint(4, 2))));
    game = new GameState(PlayMode.CORNER_KICK, Team.OURS, 0, 0, 0);
    Belief belief = see(POSE);
    for (int cycle = 0; cycle < 20; cycle++) {
      belief = see(POSE);
    }

    Ball ball = belief.ball().orElseThrow();
    assertThat(ball.position().distanceTo(new FieldPoint(4.5, 3))).isLessThan(0.01);
    assertThat(ball.age()).isCloseTo(2, within(0.01));
    assertThat(ball.error().spread()).isGreaterThan(0.5);
  }

  @Test
  void takesATeammatesWordOnlyWhereItSeesNoBetterItself() {
    FieldPoint told = new FieldPoint(-4, 0);
    FieldPoint seen = new FieldPoint(1, 1);
    see(POSE);
    world.hearBall(told, Vector.ZERO, 0.2, time);
    world.hearPlayer(Team.THEIRS, 3, told, 0.2, time);
    Belief hearing = see(POSE);
    world.hearBall(told, Vector.ZERO, 0.2, time);
    Belief seeing = see(POSE, exact(Kinds.BALL, Identity.NONE, POSE.toRobot(seen)));

    assertThat(hearing.ball().orElseThrow().position().distanceTo(told)).isLessThan(0.01);
    assertThat(hearing.players()).extracting(OtherPlayer::number).containsExactly(3);
    assertThat(seeing.ball().orElseThrow().position().distanceTo(seen)).isLessThan(0.01);
  }

  @Test
  void keepsAPlayersNumberAndSpeedWhileItIsUnreadableAndForgetsItOnceGone() {
    Belief belief = null;
    for (int cycle = 0; cycle < 30; cycle++) {
      Identity shirt = cycle == 0 ? Identity.player(Team.THEIRS, 4) : Identity.NONE;
      belief =
          see(
              POSE,
              exact(Kinds.ROBOT, shirt, POSE.toRobot(new FieldPoint(1, 0.025 * cycle))),
              exact(
                  Kinds.ROBOT, Identity.player(Team.OURS, 0), POSE.toRobot(new FieldPoint(2, 0))));
    }
    assertThat(belief.players()).extracting(OtherPlayer::number).containsExactly(4, 0);
    assertThat(belief.players().get(0).mover().velocity().y()).isCloseTo(0.25, within(0.06));

    for (int cycle = 0; cycle < 5; cycle++) {
      belief = see(POSE);
    }
    assertThat(belief.players()).isEmpty();
  }

  @Test
  void keepsTheBallAtTheFeetOfARobotThatCorrectsItsOwnPose() {
    RobotPoint feet = new RobotPoint(0.2, 0);
    see(POSE, exact(Kinds.BALL, Identity.NONE, feet));
    Pose fixed = POSE.moved(new RobotPoint(0, 0.1), 0.05);
    world.update(
        new Percept(
            time + 0.1,
            Odometry.STILL,
            Optional.empty(),
            Optional.empty(),
            List.of(),
            game,
            Condition.FRESH,
            Optional.of(new PoseFix(fixed, 0.05, 0.02))),
        Sketch.NONE);
    Look nothing = new Look(time + 0.2, new View(2, 0.5, 0, 20, Set.of()), List.of(), List.of());
    Belief belief =
        world.update(Percept.of(nothing.time(), Odometry.STILL, Optional.of(nothing)), Sketch.NONE);

    assertThat(belief.self().position().distanceTo(fixed.position())).isLessThan(0.001);
    assertThat(belief.ball().orElseThrow().position().distanceTo(fixed.toField(feet)))
        .isLessThan(0.01);
  }

  private Belief see(Pose from, Sighting... more) {
    time += 0.1;
    List<Sighting> sightings = flags(from, false);
    sightings.addAll(List.of(more));
    Optional<Look> look = Optional.of(new Look(time, VIEW, sightings, List.of()));
    return world.update(
        new Percept(
            time,
            Odometry.STILL,
            look,
            Optional.empty(),
            List.of(),
            game,
            Condition.FRESH,
            Optional.empty()),
        Sketch.NONE);
  }

  private static FieldPoint firstFix(List<Sighting> sightings) {
    Look look = new Look(0, VIEW, sightings, List.of());
    return fresh()
        .update(Percept.of(0, Odometry.STILL, Optional.of(look)), Sketch.NONE)
        .self()
        .position();
  }

  private static WorldModel fresh() {
    return new WorldModel(
        new Briefing(2, 5, Walk.BODY, Optional.of(new Fixture(PITCH, 600, false, 0.75, 1))),
        List.of());
  }

  private static List<Sighting> flags(Pose from, boolean rounded) {
    List<Sighting> sightings = new ArrayList<>();
    for (Mark mark : PITCH.marks()) {
      if (mark.kind().equals(Kinds.FLAG)) {
        RobotPoint at = from.toRobot(mark.position());
        Identity name = Identity.mark(mark.name());
        sightings.add(rounded ? rounded(name, at) : exact(Kinds.FLAG, name, at));
      }
    }
    return sightings;
  }

  private static Sighting exact(String kind, Identity identity, RobotPoint at) {
    return Sighting.of(kind, identity, at, SightingError.polar(at, 0.002 * at.range(), 0.002));
  }

  private static Sighting rounded(Identity name, RobotPoint at) {
    double range = Math.rint(at.range() / 0.2) * 0.2;
    double bearing = Math.rint(at.bearing() / 0.04) * 0.04;
    return Sighting.of(
        Kinds.FLAG,
        name,
        RobotPoint.polar(range, bearing),
        new SightingError.Interval(range - 0.1, range + 0.1, 0.02));
  }
}
