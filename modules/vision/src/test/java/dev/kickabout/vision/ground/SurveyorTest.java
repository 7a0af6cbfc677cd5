package dev.kickabout.vision.ground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Kits;
import dev.kickabout.game.camera.Lens;
import dev.kickabout.game.camera.NaoCameras;
import dev.kickabout.game.camera.Pixel;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.camera.WidthRange;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyorTest {
  private static final Camera UPPER = NaoCameras.upper(640, 480, 0, 0.3);
  private static final Camera LOWER = NaoCameras.lower(320, 240, 0, 0.3);
  private static final Sizes SIZES =
      new Sizes(Map.of(Kinds.BALL, new WidthRange(0.065, 0.22)), 0.05, List.of());

  @Test
  void aBallIsPlacedLessSurelyAlongTheLineOfSightThanAcrossIt() {
    Sighting ball = look(ballIn(UPPER, new RobotPoint(3, 0), 0.1)).sightings().get(0);

    assertThat(ball.at().vector().minus(new Vector(3, 0)).length()).isLessThan(0.001);
    assertThat(ball.covariance().xx()).isGreaterThan(4 * ball.covariance().yy());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.03, 0.45})
  void aBallOfTheWrongSizeForItsDistanceIsNone(double diameter) {
    assertThat(look(ballIn(UPPER, new RobotPoint(2, 0), diameter)).sightings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.067, 0.19, 0.205, 0.22})
  void aTennisBallAndBallsOfSizeThreeToFiveArePlacedWhereTheyLie(double diameter) {
    Sighting ball = look(ballIn(UPPER, new RobotPoint(2, 0.3), diameter)).sightings().get(0);

    assertThat(ball.at().vector().minus(new Vector(2, 0.3)).length()).isLessThan(0.01);
  }

  @Test
  void aBallThatBothCamerasSeeIsOneBall() {
    RobotPoint spot = new RobotPoint(0.62, 0.1);

    assertThat(look(ballIn(UPPER, spot, 0.1), ballIn(LOWER, spot, 0.1)).sightings()).hasSize(1);
  }

  @Test
  void onlyTheLowerCameraBringsTheFeetIntoView() {
    RobotPoint spot = new RobotPoint(0.2, 0);

    assertThat(look(ballIn(UPPER, spot, 0.1)).view().covers(Kinds.BALL, spot, 0)).isFalse();
    assertThat(
            look(ballIn(UPPER, spot, 0.1), ballIn(LOWER, spot, 0.1))
                .view()
                .covers(Kinds.BALL, spot, 0))
        .isTrue();
  }

  private static Look look(ProcessedShot... exposures) {
    return new Surveyor(Kits.BLUE_AGAINST_RED, SIZES).look(0, List.of(exposures), Set.of());
  }

  private static ProcessedShot ballIn(Camera camera, RobotPoint spot, double diameter) {
    Lens lens = camera.lens();
    Pixel centre = camera.pixelOf(spot, diameter / 2).orElseThrow();
    double size = diameter * lens.focalX() / camera.depthOf(spot, diameter / 2);
    Frame frame =
        new Frame(lens.width(), lens.height(), new byte[3 * lens.width() * lens.height()]);
    return new ProcessedShot(
        new Shot(frame, camera),
        Findings.of(
            List.of(
                new Detection(Kinds.BALL, Box.around(centre.x(), centre.y(), size, size), 0.9))));
  }
}
