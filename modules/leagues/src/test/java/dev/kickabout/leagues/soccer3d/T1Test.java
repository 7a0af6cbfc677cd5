package dev.kickabout.leagues.soccer3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.internal.SExpression;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The T1's senses and skills, on made-up messages. dev/benchmarks/league-3d/t1_trials.py has the
 * physics.
 */
class T1Test {
  private static final TeamPerspective LEFT = new TeamPerspective("Ours", 2, true);
  private static final T1Skills SKILLS = new T1Skills(Map.of());

  @TempDir private Path folder;

  private final T1Joints joints = new T1Joints();
  private final LegOdometry odometry = new LegOdometry();

  private static SExpression message(double[] radians, String more) {
    String text =
        Arrays.stream(radians)
            .mapToObj(angle -> "(HJ (n j)(ax " + Math.toDegrees(angle) + ")(vx 0))")
            .collect(Collectors.joining());
    return new SExpression("", SExpression.parse(text + more));
  }

  private void stand(double[] radians) {
    joints.feel(message(radians, ""));
    odometry.update(Vector3.ZERO, new Vector3(0, 0, 9.81), joints, true);
  }

  private List<Sighting> see(String things) {
    T1Eyes eyes = new T1Eyes(1.83);
    double[] straight = new double[WalkingPolicy.MOTORS];
    stand(straight);
    eyes.see(message(straight, ""), joints, odometry, LEFT);
    return eyes.see(message(straight, "(See " + things + ")"), joints, odometry, LEFT)
        .orElseThrow();
  }

  @Test
  void theSupportingFootCarriesTheTorso() {
    double[] angles = new double[WalkingPolicy.MOTORS];
    // The right knee is bent, so that the left foot is the one on the ground.
    angles[20] = 1.2;
    stand(angles);
    assertThat(odometry.height()).isCloseTo(0.6735, within(0.001));

    angles[11] = 0.2;
    angles[15] = -0.2;
    stand(angles);

    assertThat(odometry.take(0).step().ahead()).isCloseTo(0.516 * Math.sin(0.2), within(0.002));
  }

  @Test
  void aMarkAtAnotherKindsHeightIsDropped() {
    assertThat(see("(G (pol 10 0 4.2))(L (pol 10 5 4.2))(G (pol 10 20 -6.3))(T (pol 10 30 -6.3))"))
        .extracting(Sighting::kind)
        .containsExactly(Kinds.GOALPOST, Kinds.TEE);
  }

  @Test
  void bothServersNamesForMarksAndTeamsAreRead() {
    List<Sighting> seen =
        see(
            "(t_cuf (pol 10 0 -6.3))(P (team 0)(id 3)(head (pol 4 0 0)))(P (team 1)(id 3)(head (pol 5 9 0)))(P (team Ours)(id 2)(lfoot (pol 1 0 -50)))");

    assertThat(seen)
        .extracting(Sighting::kind)
        .containsExactly(Kinds.TEE, Kinds.ROBOT, Kinds.ROBOT);
    assertThat(seen.get(0).at().ahead()).isCloseTo(10.05, within(0.02));
    assertThat(seen.get(1).identity()).isEqualTo(Identity.player(Team.OURS, 3));
    assertThat(seen.get(2).identity()).isEqualTo(Identity.player(Team.THEIRS, 3));
  }

  @Test
  void beingPlacedByTheServerShowsInTheJoints() {
    stand(Posture.STANCE.angles());
    assertThat(joints.werePlaced()).isFalse();
    stand(new double[WalkingPolicy.MOTORS]);
    assertThat(joints.werePlaced()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"-2, 21", "-6, -21"})
  void aRobotBesideThePitchFindsItsSpotAtItsOwnEnd(double x, double y) {
    Pitch pitch = PitchFile.builtIn("mujoco");
    Pose truth = new Pose(new FieldPoint(x, y), Math.copySign(Math.PI / 2, -y));
    List<Sighting> marks =
        pitch.marks().stream()
            .map(
                mark ->
                    Sighting.of(
                        mark.kind(),
                        truth.toRobot(mark.position()),
                        new SightingError.Normal(Covariance.round(0.1))))
            .filter(seen -> Math.abs(seen.at().bearing()) < Math.PI / 3)
            .toList();

    assertThat(SidelineSpots.fitting(pitch, marks)).contains(truth);
    assertThat(SidelineSpots.fitting(pitch, marks.subList(0, 3))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"-1, true", "1, false"})
  void aFallIsWaitedOutAndThenTheRightMotionIsTriedUntilItStands(double upAlongX, boolean front) {
    GetUp getUp = new GetUp(SKILLS);
    Vector3 lying = new Vector3(upAlongX, 0, 0);
    Keyframes motion = front ? SKILLS.fromFront() : SKILLS.fromBack();
    assertThat(getUp.step(Vector3.UP, false)).isEmpty();

    List<double[]> poses =
        Stream.generate(() -> getUp.step(lying, true).orElseThrow().angles()).limit(300).toList();

    assertThat(poses.get(20)).isEqualTo(Posture.FLAT.angles());
    double[] midway = motion.at(1).angles();
    assertThat(poses).filteredOn(pose -> MathArrays.distance(pose, midway) < 1e-6).hasSize(2);
    assertThat(Stream.generate(() -> getUp.step(Vector3.UP, true)).limit(250))
        .last()
        .isEqualTo(Optional.empty());
  }

  @Test
  void bothStepsOfAStrideMirrorEachOther() {
    stand(Posture.STANCE.angles());
    Stride stride = new Stride(joints, odometry);
    List<double[]> poses =
        Stream.generate(
                () ->
                    stride
                        .step(SKILLS.walk(), HumanoidCommand.Walk.STILL, Optional.empty())
                        .angles())
            .limit(140)
            .toList();

    double[] leftSwings = poses.get(112 + 7);
    double[] rightSwings = poses.get(126 + 7);
    assertThat(leftSwings[14]).as("the swinging knee").isGreaterThan(leftSwings[20] + 0.2);
    assertThat(rightSwings[20]).isCloseTo(leftSwings[14], within(0.01));
    assertThat(rightSwings[18]).isCloseTo(-leftSwings[12], within(0.01));
  }

  private static List<Sighting> ballAt(double ahead, double left) {
    return List.of(
        Sighting.of(
            Kinds.BALL,
            new RobotPoint(ahead, left),
            new SightingError.Normal(Covariance.round(0.01))));
  }

  @Test
  void aKickBeginsOnlyFromBehindTheBallAndEndsWithItsWish() {
    T1Kick kick = new T1Kick();
    kick.watch(1, Pose.ORIGIN, ballAt(0.8, 0));

    kick.want(Optional.of(new Vector(0, 4)), Pose.ORIGIN, 0);
    assertThat(kick.isUnderWay()).isFalse();
    kick.want(Optional.of(new Vector(4, 0)), Pose.ORIGIN, 2);
    assertThat(kick.isUnderWay()).as("at a ball that rolls").isFalse();
    kick.want(Optional.of(new Vector(9, 0)), Pose.ORIGIN, 0);
    assertThat(kick.target(Pose.ORIGIN))
        .contains(new Stride.Target(new RobotPoint(0.8, 0), 0, 4.5));
    kick.watch(1.16, Pose.ORIGIN, ballAt(0.8, 0));
    kick.want(Optional.empty(), Pose.ORIGIN, 0);
    assertThat(kick.hasLegs()).isFalse();
  }

  @Test
  void aBallThatLeavesTheFootIsToldOnce() {
    T1Kick kick = new T1Kick();
    kick.watch(1, Pose.ORIGIN, ballAt(0.35, 0.1));
    kick.want(Optional.of(new Vector(3, 0)), Pose.ORIGIN, 0);
    kick.watch(1.04, Pose.ORIGIN, ballAt(0.36, 0.1));
    assertThat(kick.takeTouch()).isEmpty();

    kick.watch(1.08, Pose.ORIGIN, ballAt(0.52, 0.1));

    assertThat(kick.takeTouch().orElseThrow().push().x()).isCloseTo(3, within(1e-9));
    assertThat(kick.takeTouch()).isEmpty();
    assertThat(kick.isUnderWay()).isFalse();
    assertThat(kick.hasLegs()).as("to recover its stride").isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "45, 45", "25.3, 15", "-25.3, -15", "64.7, 75", "-154.7, -165"})
  void aKickSetsOffNearerToAnAxisThanTheBallIsToStop(double rest, double launch) {
    assertThat(Math.toDegrees(BallCurve.launchFor(Math.toRadians(rest), 1)))
        .isCloseTo(launch, within(0.01));
  }

  @Test
  void aUsersMotionKeepsTheJointsThatItDoesNotName() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("up.yaml"),
            "keyframes:\r\n- {seconds: 1, LLE4: 90}\r\n- {seconds: 1, he1: 10}\r\n");

    Keyframes motion = new T1Skills(Map.of("get-up-back", file)).fromBack();

    assertThat(motion.at(0.5).angles()[14]).isCloseTo(Math.PI / 4, within(1e-9));
    assertThat(motion.at(9).angles()[14]).isCloseTo(Math.PI / 2, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kik | x | Did you mean 'kick'",
        "kick | text | is no policy for the kick",
        "get-up-front | keyframes: [{seconds: 1, knee: 3}] | skill:1: unknown",
        "get-up-front | keyframes: [] | from 1 to 1000 keyframes"
      })
  void aWrongSkillIsRefused(String name, String content, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("skill"), content);

    assertThatThrownBy(() -> new T1Skills(Map.of(name, file)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
