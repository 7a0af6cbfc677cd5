package dev.kickabout.vision;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a user's binary files. */
final class Binaries {
  private Binaries() {}

  static byte[] read(Path file, int mostMegabytes) {
    try (InputStream stream = Files.newInputStream(file)) {
      byte[] bytes = stream.readNBytes(mostMegabytes << 20);
      if (stream.read() >= 0) {
        throw new InputException(
            Place.of(file), "is larger than " + mostMegabytes + " MB", "Use a smaller file.");
      }
      return bytes;
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }
}
