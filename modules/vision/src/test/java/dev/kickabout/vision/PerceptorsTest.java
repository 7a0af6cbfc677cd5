package dev.kickabout.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Perceptor;
import dev.kickabout.game.camera.PerceptorBinding;
import dev.kickabout.game.input.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerceptorsTest {
  @TempDir private Path folder;

  private static Perceptors bound(String kind, String model) {
    return Perceptors.of(Map.of(kind, PerceptorBinding.to(model)), Set.of(), List.of());
  }

  @ParameterizedTest
  @CsvSource({"1,1", "5000,3", "33,700", "1920,1080"})
  void aBlankPictureOfAnySizeShowsNothing(int width, int height) {
    Frame frame = new Frame(width, height, new byte[3 * width * height]);
    try (Perceptors perceptors = bound("ball", "cascade")) {
      assertThat(perceptors.perceive(frame, Set.of())).isEqualTo(Findings.NONE);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "shoe, network, has no output named 'shoe'",
    "robot, cascade, no built-in cascade for 'robot'",
    "ball, yolo, is no perceptor for 'ball'",
    "ball, gone.onnx, no such file"
  })
  void aWrongBindingIsExplained(String kind, String model, String cause) {
    assertThatThrownBy(() -> bound(kind, model))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "a.xml, ''",
    "a.xml, <html>",
    "a.xml, <?xml version='1.0'?><opencv_storage><a>1</a></opencv_storage>",
    "a.onnx, ''",
    "a.onnx, text"
  })
  void aBrokenModelIsNamed(String name, String content) throws IOException {
    String file = Files.writeString(folder.resolve(name), content).toString();

    assertThatThrownBy(() -> bound("ball", file))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file);
  }

  /** Finds a thing in the same box of every picture. */
  private record Fixed(String kind, double confidence) implements Perceptor {
    @Override
    public Findings perceive(Frame frame) {
      return Findings.of(List.of(new Detection(kind, new Box(1, 1, 5, 5), confidence)));
    }
  }

  @Test
  void ofTwoKindsInOnePlaceTheSurerCountsUnlessItSleeps() {
    Frame frame = new Frame(8, 8, new byte[192]);
    List<Perceptor> own = List.of(new Fixed("boot", 0.6), new Fixed("shoe", 0.9));

    try (Perceptors perceptors = Perceptors.of(Map.of(), Set.of(), own)) {
      assertThat(perceptors.perceive(frame, Set.of())).isEqualTo(own.get(1).perceive(frame));
      assertThat(perceptors.perceive(frame, Set.of("shoe"))).isEqualTo(own.get(0).perceive(frame));
    }
  }
}
