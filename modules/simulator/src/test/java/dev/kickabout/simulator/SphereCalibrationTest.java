package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The simulator beside figures measured with a sphere on SimSpark 0.7.3. */
class SphereCalibrationTest {
  private static final Scene RANGE =
      Scene.parse(
          new TextFile(
              "test.yaml",
              "body: sphere\nobjects: [{kind: ball, at: [0, 0]}]\nplayers: [{at: [-0.35, 0]}]"));

  @Test
  void topSpeedAndCoasting() {
    Puppets run =
        new Puppets(RANGE, 1, 60)
            .order(Team.OURS, 1, new Action.Move(new FieldPoint(-99, 0), 0, 1))
            .run(5);
    double speed = run.player(Team.OURS, 1).velocity().length();
    FieldPoint driveEnds = run.standStill().run(0.2).player(Team.OURS, 1).pose().position();

    assertThat(speed).isCloseTo(1.608, withinPercentage(5));
    assertThat(run.run(5).player(Team.OURS, 1).pose().position().distanceTo(driveEnds))
        .isCloseTo(0.65, withinPercentage(5));
  }

  @ParameterizedTest(name = "{0} degrees")
  @CsvSource({"0, 26.7", "25, 23.4", "50, 17.1"})
  void fullKick(double elevation, double metres) {
    double total = 0;
    for (int seed = 0; seed < 50; seed++) {
      Puppets run =
          new Puppets(RANGE, seed, 60)
              .order(Team.OURS, 1, new Action.Kick(0, 99, Math.toRadians(elevation), 0));
      total += run.run(0.2).standStill().run(20).ball().distanceTo(FieldPoint.ORIGIN);
    }

    assertThat(total / 50).isCloseTo(metres, withinPercentage(5));
  }

  @Test
  void sightingsErrAsMuchAsTheySay() {
    Puppets run = new Puppets(Scene.load("stadium"), 1, 600).lookAt(new FieldPoint(900, 0));
    double surprise = 0;
    int count = 0;
    for (int cycle = 0; cycle < 100; cycle++) {
      run.step();
      for (int seat : new int[] {0, 11}) {
        Pitch pitch = run.simulation().seats().get(seat).briefing().fixture().orElseThrow().pitch();
        for (Sighting seen : run.percept(seat).look().orElseThrow().sightings()) {
          for (Mark mark : pitch.marks()) {
            if (!mark.name().isEmpty() && mark.name().equals(seen.identity().name())) {
              surprise +=
                  seen.covariance()
                      .surprise(
                          new FieldPoint(-48, 0).to(mark.position()).minus(seen.at().vector()));
              count++;
            }
          }
        }
      }
    }

    assertThat(count).isEqualTo(100 * 2 * 4);
    assertThat(surprise / count).isBetween(1.8, 2.2);
  }
}
