package dev.kickabout.game.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Reads binary files: a user's, and those that ship inside Kickabout. */
public final class Binaries {
  private Binaries() {}

  /** Such as {@code models/walk.onnx}. */
  public static byte[] builtIn(String path) {
    try {
      return IOUtils.resourceToByteArray("dev/kickabout/" + path, Binaries.class.getClassLoader());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static byte[] read(Path file, int mostMegabytes) {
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
