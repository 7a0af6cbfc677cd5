package dev.kickabout.match.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.PitchFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class VisionPipelineTest {
  private final VisionPipeline pipeline = VisionPipeline.of(Playbook.load("kickabout"));

  @AfterAll
  void close() {
    pipeline.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"carpet", "grass", "asphalt", "floor"})
  void findsABallAPostAndACanOnAnyGroundButNoField(String ground) {
    Map<String, FieldPoint> spots =
        new TreeMap<>(
            Map.of(
                Kinds.BALL,
                new FieldPoint(1.5, 0.2),
                Kinds.GOALPOST,
                new FieldPoint(2.5, 0.9),
                Kinds.CAN,
                new FieldPoint(2.2, -0.6)));
    Tableau tableau = new Tableau(ground, Optional.empty(), 1);
    spots.forEach(tableau::with);

    Look look = look(tableau, Set.of());

    spots.forEach(
        (kind, spot) -> assertThat(nearestError(look, kind, spot)).as(kind).isLessThan(0.15));
    assertThat(look.lines()).isEmpty();
  }

  @Test
  void findsTheBallAtItsFeetWithTheLowerCamera() {
    FieldPoint spot = new FieldPoint(0.19, 0.04);

    Look look = look(new Tableau("asphalt", Optional.empty(), 2).with(Kinds.BALL, spot), Set.of());

    assertThat(nearestError(look, Kinds.BALL, spot)).isLessThan(0.02);
  }

  @ParameterizedTest
  @CsvSource({"1, 0.9, 3", "2, 1.5, 0", "3, 2.2, 1.5", "4, 3.0, -2"})
  void tellsTeammatesFromOpponentsByTheirJerseys(long seed, double range, double heading) {
    Tableau tableau =
        new Tableau("carpet", Optional.empty(), seed)
            .with(Team.OURS, new Pose(new FieldPoint(range, range / 4), heading))
            .with(Team.THEIRS, new Pose(new FieldPoint(range, -range / 4), heading));

    List<Team> leftToRight =
        look(tableau, Set.of()).sightings().stream()
            .filter(seen -> seen.kind().equals(Kinds.ROBOT))
            .sorted(Comparator.comparingDouble(seen -> -seen.at().left()))
            .map(seen -> seen.identity().team())
            .toList();

    assertThat(leftToRight).containsExactly(Team.OURS, Team.THEIRS);
  }

  @Test
  void aSleepingPerceptorReportsNothingAndTheViewSaysSo() {
    Tableau tableau =
        new Tableau("carpet", Optional.of(PitchFile.builtIn("spl")), 3)
            .with(Kinds.BALL, new FieldPoint(1.2, 0));

    Look look = look(tableau, Set.of(Kinds.FIELD));

    assertThat(look.lines()).isEmpty();
    assertThat(look.sightings())
        .extracting(Sighting::kind)
        .contains(Kinds.BALL)
        .doesNotContainAnyElementsOf(Kinds.MARKS);
    assertThat(look.view().asleep()).containsExactly(Kinds.FIELD);
  }

  @Test
  void thePapersCascadesFindABallAndACan() {
    FieldPoint ball = new FieldPoint(1.2, 0.2);
    FieldPoint can = new FieldPoint(1.6, -0.4);
    List<Shot> shots =
        new Tableau("asphalt", Optional.empty(), 1)
            .with(Kinds.BALL, ball)
            .with(Kinds.CAN, can)
            .seenFrom(Pose.ORIGIN);

    try (VisionPipeline paper = VisionPipeline.of(Playbook.load("paper"))) {
      Look look = paper.look(0, shots, Set.of());

      assertThat(nearestError(look, Kinds.BALL, ball)).isLessThan(0.15);
      assertThat(nearestError(look, Kinds.CAN, can)).isLessThan(0.15);
    }
  }

  @Test
  void theSameSeedRendersTheSamePixels() {
    LongFunction<byte[]> pixels =
        seed ->
            new Tableau("grass", Optional.empty(), seed).seenFrom(Pose.ORIGIN).get(1).frame().bgr();

    assertThat(pixels.apply(5)).isEqualTo(pixels.apply(5)).isNotEqualTo(pixels.apply(6));
  }

  private Look look(Tableau tableau, Set<String> asleep) {
    return pipeline.look(0, tableau.seenFrom(Pose.ORIGIN), asleep);
  }

  private static double nearestError(Look look, String kind, FieldPoint spot) {
    return look.sightings().stream()
        .filter(seen -> seen.kind().equals(kind))
        .mapToDouble(seen -> Pose.ORIGIN.toField(seen.at()).distanceTo(spot))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }
}
