package dev.kickabout.game.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.geometry.RobotPoint;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class CameraTest {
  private static final Lens LENS = Lens.seeing(Math.toRadians(60), 640, 480);

  @Property(seed = "1", tries = 300)
  void aPixelPutOnTheGroundAppearsWhereItWas(
      @ForAll @DoubleRange(max = 640) double x,
      @ForAll @DoubleRange(min = 200, max = 480) double y,
      @ForAll @DoubleRange(min = -2, max = 2) double yaw,
      @ForAll @DoubleRange(min = 0.3, max = 1.2) double pitch,
      @ForAll @DoubleRange(min = -0.2, max = 0.2) double roll,
      @ForAll @DoubleRange(min = -0.15, max = 0.15) double k1) {
    Camera camera =
        new Camera(LENS.distorted(k1, 0.01), new RobotPoint(0.05, 0.01), 0.5, yaw, pitch, roll);

    Pixel again =
        camera.pixelOf(camera.ground(new Pixel(x, y), 0.05).orElseThrow(), 0.05).orElseThrow();

    assertThat(Math.hypot(again.x() - x, again.y() - y)).isLessThan(0.05);
  }

  @Test
  void theLeftEdgeOfATurnedAndBowedCameraLiesWhereGeometrySays() {
    Camera camera = new Camera(LENS, RobotPoint.HERE, 0.5, Math.PI / 2, Math.PI / 4, 0);

    RobotPoint spot = camera.ground(new Pixel(0, 240), 0).orElseThrow();

    assertThat(spot.left()).isCloseTo(0.5, within(1e-9));
    assertThat(spot.ahead()).isCloseTo(-Math.sqrt(0.5 / 3), within(1e-9));
  }

  @Test
  void theSkyAndWhatIsBehindHaveNoPlace() {
    Camera camera = new Camera(LENS, RobotPoint.HERE, 0.5, 0, 0, 0);

    assertThat(camera.ground(new Pixel(320, 100), 0)).isEmpty();
    assertThat(camera.pixelOf(new RobotPoint(-1, 0), 0)).isEmpty();
  }
}
