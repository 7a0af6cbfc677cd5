package dev.kickabout.agent.internal.learned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.agent.internal.learned.OptionFeatures.Play;
import dev.kickabout.agent.internal.learned.Snapshot.Runner;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The network is fed in play what it was fed in training. */
class FeaturesTest {
  private static final float TOLERANCE = 2e-3f;

  /** One of those that {@code training/team/examples.py} writes. */
  record Moment(Map<String, float[]> values) {
    double number(String name, int index) {
      return values.get(name)[index];
    }

    Vector vector(String name, int index) {
      return new Vector(number(name, 2 * index), number(name, 2 * index + 1));
    }

    FieldPoint spot(String name, int index) {
      return FieldPoint.ORIGIN.plus(vector(name, index));
    }

    Snapshot view() {
      List<Runner> runners =
          IntStream.range(0, 22)
              .mapToObj(
                  at -> new Runner(spot("at", at), vector("velocity", at), number("doubt", at)))
              .toList();
      return new Snapshot(
          runners.subList(0, 11),
          runners.subList(11, 22),
          (int) number("shirt", 0),
          vector("heading", 0),
          number("reserve", 0),
          spot("ball", 0),
          number("line", 0),
          number("restart", 0) > 0);
    }
  }

  static Stream<Moment> moments() throws IOException {
    try (var file = FeaturesTest.class.getResourceAsStream("moments.json")) {
      return new ObjectMapper()
          .readValue(file, new TypeReference<List<Map<String, float[]>>>() {}).stream()
              .map(Moment::new);
    }
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("moments")
  void optionsAreDescribedAsInTraining(Moment moment) {
    OptionFeatures features = new OptionFeatures(moment.view());
    int width = OptionFeatures.COUNT;
    assertThat(moment.values().get("kind")).hasSize(OptionFeatures.Kind.values().length);
    for (OptionFeatures.Kind kind : OptionFeatures.Kind.values()) {
      int row = kind.ordinal();
      Play play =
          new Play(
              kind,
              moment.spot("spot", row),
              moment.number("speed", row),
              moment.number("cycles", row),
              (int) moment.number("taker", row),
              moment.number("winds_up", row) > 0);
      float[] trained =
          Arrays.copyOfRange(moment.values().get("of_options"), row * width, (row + 1) * width);
      assertThat(features.of(play)).as(kind.name()).containsExactly(trained, within(TOLERANCE));
    }
  }

  @Test
  void onlyHiddenValuesAreRectified() {
    float[][] hidden = {{1, -1}, {2, 0}, {0.5f, 0}};
    float[][] last = {{10}, {-100}, {1}};
    assertThat(new Perceptron(List.of(hidden, last)).apply(new float[] {-3, 1}))
        .containsExactly(-299);
  }
}
