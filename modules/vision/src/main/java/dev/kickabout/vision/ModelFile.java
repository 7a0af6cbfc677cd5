package dev.kickabout.vision;

import dev.kickabout.game.input.Binaries;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.onnx.OnnxMetadata;
import java.nio.file.Path;
import java.util.Map;

/** The bytes of a network or a cascade, and the name by which messages call it. */
record ModelFile(Place place, byte[] bytes) {
  private static final int MOST_MEGABYTES = 200;

  static ModelFile builtIn(String name) {
    return new ModelFile(Place.of("the built-in " + name), Binaries.builtIn("vision/" + name));
  }

  Map<String, String> metadata() {
    try {
      return OnnxMetadata.of(bytes);
    } catch (IllegalArgumentException broken) {
      throw new InputException(
          place,
          "is no ONNX model: " + broken.getMessage(),
          "Copy it again, or export it again as ONNX.");
    }
  }

  static ModelFile at(String path) {
    return new ModelFile(Place.of(path), Binaries.read(Path.of(path), MOST_MEGABYTES));
  }
}
