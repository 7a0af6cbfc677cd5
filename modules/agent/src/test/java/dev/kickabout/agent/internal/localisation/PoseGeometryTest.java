package dev.kickabout.agent.internal.localisation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PoseMeasurement;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The geometry that turns marks and lines into poses, with exact sightings. */
class PoseGeometryTest {
  private static final PitchIndex PITCH = new PitchIndex(Stage.PITCH);
  private static final Pose POSE = new Pose(new FieldPoint(2, 1), 0.4);
  private static final Segment GOAL_LINE =
      new Segment(new FieldPoint(4.5, 0), new FieldPoint(4.5, 2));
  private static final Segment TOUCHLINE =
      new Segment(new FieldPoint(4, 3), new FieldPoint(2.5, 3));

  private static Sighting mark(String kind, double x, double y) {
    RobotPoint at = POSE.toRobot(new FieldPoint(x, y));
    return Sighting.of(kind, at, SightingError.polar(at, 0.02, 0.01));
  }

  private static LineSighting line(Segment stretch) {
    return new LineSighting(POSE.toRobot(stretch.from()), POSE.toRobot(stretch.to()), 0.02, 0.01);
  }

  private static Observations seen(List<Sighting> marks, Segment... lines) {
    return Observations.of(
        new Look(
            0,
            new View(0, Math.PI, 0, 9, Set.of()),
            marks,
            Stream.of(lines).map(PoseGeometryTest::line).toList()),
        0);
  }

  private static PoseFilter filterAt(Pose pose) {
    PoseFilter filter = new PoseFilter();
    filter.place(pose, 0.15, 0.1);
    return filter;
  }

  static Stream<Arguments> pairs() {
    return Stream.of(
        Arguments.of(
            "two posts",
            seen(List.of(mark(Kinds.GOALPOST, 4.5, 0.8), mark(Kinds.GOALPOST, 4.5, -0.8))),
            2),
        Arguments.of(
            "a post and a line", seen(List.of(mark(Kinds.GOALPOST, 4.5, 0.8)), TOUCHLINE), 4),
        Arguments.of("two lines", seen(List.of(), GOAL_LINE, TOUCHLINE), 12));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pairs")
  void anyTwoFeaturesGiveTheTruePoseAmongAFew(String name, Observations observations, int most) {
    assertThat(PoseHypotheses.from(PITCH, observations))
        .hasSizeLessThanOrEqualTo(most)
        .anyMatch(
            pose ->
                pose.position().distanceTo(POSE.position()) < 1e-6
                    && Math.abs(pose.heading() - POSE.heading()) < 1e-6)
        .allMatch(
            pose ->
                Math.abs(pose.heading()) <= Math.PI / 2
                    && Stage.PITCH.contains(pose.position(), -1.3));
  }

  @Test
  void parallelLinesOrPostsOfAnotherWidthGiveNone() {
    assertThat(
            PoseHypotheses.from(
                PITCH,
                seen(
                    List.of(),
                    GOAL_LINE,
                    new Segment(new FieldPoint(2.85, 0), new FieldPoint(2.85, 1.5)))))
        .isEmpty();
    assertThat(
            PoseHypotheses.from(
                PITCH,
                seen(List.of(mark(Kinds.GOALPOST, 4.5, 0.8), mark(Kinds.GOALPOST, 4.5, -1.2)))))
        .isEmpty();
  }

  @Test
  void aPoseIsLikeItsMirrorImageAndUnlikeOneHalfAMetreOff() {
    assertThat(PoseHypotheses.alike(PITCH, POSE, POSE.mirrored())).isTrue();
    assertThat(PoseHypotheses.alike(PITCH, POSE, POSE.moved(new RobotPoint(0.5, 0), 0))).isFalse();
    assertThat(PoseHypotheses.alike(PITCH, POSE, POSE.moved(RobotPoint.HERE, 0.3))).isFalse();
  }

  @Test
  void twoCrossingLinesCorrectPlaceAndHeading() {
    PoseFilter filter = filterAt(POSE.moved(new RobotPoint(0.1, -0.1), 0.05));
    FieldMatch match = FieldMatch.correct(PITCH, filter, seen(List.of(), GOAL_LINE, TOUCHLINE));
    assertThat(List.of(match.explained(), match.unexplained(), match.features().size()))
        .containsExactly(2, 0, 2);
    assertThat(match.evidence()).isGreaterThan(10);
    assertThat(filter.pose().position().distanceTo(POSE.position())).isLessThan(0.015);
    assertThat(filter.pose().heading()).isCloseTo(POSE.heading(), within(0.003));
  }

  @Test
  void whatThePitchDoesNotHaveIsUnexplainedAndMovesNothing() {
    PoseFilter filter = filterAt(POSE);
    Segment pastTheCorner = new Segment(new FieldPoint(4.5, 4), new FieldPoint(4.5, 7));
    Segment askew = new Segment(new FieldPoint(4.1, 0.5), new FieldPoint(4.9, 1.5));
    FieldMatch match =
        FieldMatch.correct(
            PITCH, filter, seen(List.of(mark(Kinds.CORNER, 1.5, -1.5)), pastTheCorner, askew));
    assertThat(List.of(match.explained(), match.unexplained())).containsExactly(0, 3);
    assertThat(match.evidence()).isNegative();
    assertThat(filter.pose()).isEqualTo(POSE);
  }

  @Test
  void aLineThatCouldBeEitherOfTwoWaitsForTheRestOfThePicture() {
    Pose between = new Pose(new FieldPoint(1.7, 1), POSE.heading());
    Segment inFrontOfTheGoal = new Segment(new FieldPoint(4.5, -0.5), new FieldPoint(4.5, 0.5));
    Segment halfway = new Segment(new FieldPoint(0, 1), new FieldPoint(0, 2.5));
    PoseFilter alone = new PoseFilter();
    alone.place(between, 0.3, 0.01);
    PoseFilter helped = alone.withoutLandmarks();
    assertThat(FieldMatch.correct(PITCH, alone, seen(List.of(), inFrontOfTheGoal)).features())
        .isEmpty();
    assertThat(
            FieldMatch.correct(PITCH, helped, seen(List.of(), inFrontOfTheGoal, halfway))
                .features())
        .hasSize(2);
    assertThat(alone.pose()).isEqualTo(between);
  }

  @Test
  void theMeanWeighsEachMeasurementByItsInverseVariance() {
    WeightedMean mean = new WeightedMean();
    mean.add(new PoseMeasurement(1, 0, 0, 1, 1));
    mean.add(new PoseMeasurement(1, 0, 0, 6, 4));
    assertThat(mean.rows()).containsExactly(new PoseMeasurement(1, 0, 0, 2, 0.8));
  }
}
