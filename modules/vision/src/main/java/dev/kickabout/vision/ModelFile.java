package dev.kickabout.vision;

import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** The bytes of a network or a cascade, and the name by which messages call it. */
record ModelFile(Place place, byte[] bytes) {
  private static final int MOST_MEGABYTES = 200;

  static ModelFile builtIn(String name) {
    try (InputStream stream = ModelFile.class.getResourceAsStream(name)) {
      return new ModelFile(
          Place.of("the built-in " + name), Objects.requireNonNull(stream, name).readAllBytes());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static ModelFile at(String path) {
    return new ModelFile(Place.of(path), Binaries.read(Path.of(path), MOST_MEGABYTES));
  }
}
