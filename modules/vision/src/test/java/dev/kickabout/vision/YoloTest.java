package dev.kickabout.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.PerceptorBinding;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * On a model in Ultralytics' layout whose one layer takes each cell's mean red and blue for its two
 * classes.
 */
class YoloTest {
  private static final int SIDE = 64;

  @TempDir private Path folder;

  private static byte[] field(int id, Object... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (parts[0] instanceof Integer number) {
      varint(out, id << 3);
      varint(out, number);
      return out.toByteArray();
    }
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (Object part : parts) {
      body.writeBytes(
          part instanceof String text ? text.getBytes(StandardCharsets.UTF_8) : (byte[]) part);
    }
    varint(out, id << 3 | 2);
    varint(out, body.size());
    out.writeBytes(body.toByteArray());
    return out.toByteArray();
  }

  private static void varint(ByteArrayOutputStream out, int number) {
    out.write(number < 128 ? number : number | 128);
    if (number >= 128) {
      varint(out, number >> 7);
    }
  }

  private static byte[] repeated(int[] values, IntFunction<byte[]> each) {
    return Arrays.stream(values).mapToObj(each).reduce(new byte[0], ArrayUtils::addAll);
  }

  private static byte[] tensor(String name, int type, ByteBuffer data, int... shape) {
    return field(
        5,
        repeated(shape, size -> field(1, size)),
        field(2, type),
        field(8, name),
        field(9, data.array()));
  }

  private static byte[] value(int id, String name, int... shape) {
    byte[] dimensions = field(2, repeated(shape, size -> field(1, field(1, size))));
    return field(id, field(1, name), field(2, field(1, field(1, 1), dimensions)));
  }

  private static ByteBuffer bytes(int count) {
    return ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** It has one anchor, with a box of 16 by 8 round the middle. */
  private static byte[] model(String task) {
    int cell = SIDE * SIDE;
    ByteBuffer weights = bytes(4 * 6 * 3 * cell);
    for (int pixel = 0; pixel < cell; pixel++) {
      weights
          .putFloat(4 * (4 * 3 * cell + pixel), 1f / cell)
          .putFloat(4 * ((5 * 3 + 2) * cell + pixel), 1f / cell);
    }
    byte[] kernel =
        field(5, field(1, "kernel_shape"), field(8, SIDE), field(8, SIDE), field(20, 7));
    byte[] graph =
        field(
            7,
            field(
                1,
                field(1, "images"),
                field(1, "w"),
                field(1, "b"),
                field(2, "sums"),
                field(4, "Conv"),
                kernel),
            field(1, field(1, "sums"), field(1, "shape"), field(2, "output0"), field(4, "Reshape")),
            tensor("w", 1, weights, 6, 3, SIDE, SIDE),
            tensor("b", 1, bytes(24).putFloat(32).putFloat(32).putFloat(16).putFloat(8), 6),
            tensor("shape", 7, bytes(24).putLong(1).putLong(6).putLong(1), 3),
            value(11, "images", 1, 3, SIDE, SIDE),
            value(12, "output0", 1, 6, 1));
    return Stream.of(
            field(1, 7),
            graph,
            field(8, field(2, 12)),
            field(14, field(1, "names"), field(2, "{0: 'Red Shoe', 1: \"child's boot\"}")),
            field(14, field(1, "imgsz"), field(2, "[64, 64]")),
            field(14, field(1, "task"), field(2, task)))
        .reduce(new byte[0], ArrayUtils::addAll);
  }

  private Perceptors bound(byte[] model, String... classes) throws IOException {
    String file = Files.write(folder.resolve("yolo.onnx"), model).toString();
    PerceptorBinding binding =
        new PerceptorBinding(
            file, List.of(classes), OptionalDouble.of(0.6), new Place("playbook.yaml", 4));
    return Perceptors.of(Map.of("shoe", binding), Set.of(), List.of());
  }

  private static Frame plain(int channel) {
    byte[] bgr = new byte[3 * 256 * 128];
    IntStream.range(0, 256 * 128).forEach(pixel -> bgr[3 * pixel + channel] = (byte) 255);
    return new Frame(256, 128, bgr);
  }

  @Test
  void aMappedClassIsFoundInTheFramesOwnPixels() throws IOException {
    try (Perceptors perceptors = bound(model("detect"), "red shoe")) {
      List<Detection> found = perceptors.perceive(plain(2), Set.of()).detections();

      assertThat(found)
          .extracting(Detection::kind, Detection::box)
          .containsExactly(tuple("shoe", new Box(96, 48, 160, 80)));
      // Half of the square is the picture, and half is grey padding.
      assertThat(found.get(0).confidence()).isCloseTo(0.5 + 0.5 * 114 / 255, within(0.01));
      assertThat(perceptors.perceive(plain(0), Set.of()).detections()).isEmpty();
    }
  }

  @Test
  void aWrongClassTaskOrFileIsRefusedWithItsCause() {
    assertThatThrownBy(() -> bound(model("detect"), "childs boot"))
        .hasMessageContainingAll("playbook.yaml:4", "has no class 'childs boot'", "child's boot");
    assertThatThrownBy(() -> bound(model("classify"), "0"))
        .hasMessageContaining("the task 'classify'");
    assertThatThrownBy(() -> bound(Arrays.copyOf(model("detect"), 5000), "0"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cut short");
  }
}
