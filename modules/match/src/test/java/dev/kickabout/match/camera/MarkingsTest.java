package dev.kickabout.match.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Prints its figures; {@code -Dkickabout.poses=N} takes them from more places on the pitch. */
class MarkingsTest {
  private static final Pitch SPL = PitchFile.builtIn("spl");
  private static final double WITHIN = 3;
  private static final double TOLERANCE = 0.15;

  private final List<Double> lineErrors = new ArrayList<>();
  private final List<Double> markErrors = new ArrayList<>();
  private int marksInView;

  @Test
  void linesAndJunctionsWithinThreeMetresArePlacedWithinFifteenCentimetres() {
    RandomGenerator chance = new SplittableRandom(1);
    try (VisionPipeline pipeline = VisionPipeline.of(Playbook.load("kickabout"))) {
      for (int hall = 0; hall < Integer.getInteger("kickabout.poses", 30) / 10; hall++) {
        Tableau tableau = new Tableau("carpet", Optional.of(SPL), hall);
        for (int count = 0; count < 10; count++) {
          FieldPoint spot = new FieldPoint(chance.nextDouble(-4, 4), chance.nextDouble(-2.5, 2.5));
          Pose pose = new Pose(spot, chance.nextDouble(-Math.PI, Math.PI));
          measure(pipeline.look(0, tableau.seenFrom(pose), Set.of()), pose);
        }
      }
    }

    System.out.println(
        summary("lines", lineErrors)
            + summary("marks", markErrors)
            + marksInView
            + " marks were in view");
    assertThat(shareWithinTolerance(lineErrors)).isGreaterThan(0.95);
    assertThat(shareWithinTolerance(markErrors)).isGreaterThan(0.9);
    assertThat(markErrors).hasSizeGreaterThan(marksInView / 2);
  }

  @Test
  void theCentreCircleIsOfThePitchsOwnSize() {
    Pitch middle = PitchFile.builtIn("hsl-middle");
    Pose pose = new Pose(new FieldPoint(-0.4, -2.9), 1.45);
    List<Shot> shots = new Tableau("carpet", Optional.of(middle), 1).seenFrom(pose);

    try (VisionPipeline pipeline =
        new VisionPipeline(Playbook.load("kickabout"), new Humanoid(), Optional.of(middle))) {
      assertThat(pipeline.look(0, shots, Set.of()).sightings())
          .filteredOn(seen -> seen.kind().equals(Kinds.CIRCLE))
          .singleElement()
          .satisfies(
              centre ->
                  assertThat(pose.toField(centre.at()).distanceTo(FieldPoint.ORIGIN))
                      .isLessThan(0.25));
    }
  }

  private void measure(Look look, Pose pose) {
    for (LineSighting line : look.lines()) {
      Segment seen = new Segment(pose.toField(line.from()), pose.toField(line.to()));
      List<FieldPoint> near =
          IntStream.rangeClosed(0, 10)
              .mapToObj(step -> seen.from().blend(seen.to(), step / 10.0))
              .filter(point -> point.distanceTo(pose.position()) < WITHIN)
              .toList();
      if (!near.isEmpty()) {
        lineErrors.add(
            SPL.lines().stream()
                .mapToDouble(
                    real -> near.stream().mapToDouble(real::distanceTo).max().orElseThrow())
                .min()
                .orElseThrow());
      }
    }
    for (Sighting seen : look.sightings()) {
      if (Kinds.MARKS.contains(seen.kind()) && seen.at().range() < WITHIN) {
        markErrors.add(
            SPL.marks().stream()
                .filter(mark -> mark.kind().equals(seen.kind()))
                .mapToDouble(mark -> mark.position().distanceTo(pose.toField(seen.at())))
                .min()
                .orElseThrow());
      }
    }
    for (Mark mark : SPL.marks()) {
      RobotPoint spot = pose.toRobot(mark.position());
      if (Kinds.MARKS.contains(mark.kind())
          && spot.range() < WITHIN
          && look.view().covers(mark.kind(), spot, 0.1)) {
        marksInView++;
      }
    }
  }

  private static double shareWithinTolerance(List<Double> errors) {
    return (double) errors.stream().filter(error -> error < TOLERANCE).count() / errors.size();
  }

  private static String summary(String what, List<Double> errors) {
    double median = errors.stream().sorted().toList().get(errors.size() / 2);
    return String.format(
        Locale.ROOT,
        "%d %s: %.1f%% within 15 cm, median %.1f cm; ",
        errors.size(),
        what,
        100 * shareWithinTolerance(errors),
        100 * median);
  }
}
