package dev.kickabout.game.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.input.BOMInputStream;

/** The text of a user's file or of a built-in one, with the name that messages call it by. */
public record TextFile(String name, String text) {
  private static final int MOST_MEGABYTES = 4;

  /** Reads UTF-8, with or without a byte order mark. */
  public static TextFile read(Path file) {
    return read(file, MOST_MEGABYTES);
  }

  /** As {@link #read(Path)}, for files that programs generate, which may be larger. */
  public static TextFile read(Path file, int mostMegabytes) {
    try {
      return read(file.toString(), Files.newInputStream(file), mostMegabytes);
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  /** Reads a file that ships inside Kickabout, such as {@code pitches/spl.yaml}. */
  public static Optional<TextFile> builtIn(String path) {
    URL resource = TextFile.class.getResource("/dev/kickabout/" + path);
    try {
      return resource == null
          ? Optional.empty()
          : Optional.of(read(path, resource.openStream(), MOST_MEGABYTES));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static TextFile read(String name, InputStream bytes, int mostMegabytes)
      throws IOException {
    try (InputStream in = BOMInputStream.builder().setInputStream(bytes).get()) {
      byte[] content = in.readNBytes((mostMegabytes << 20) + 1);
      if (content.length > mostMegabytes << 20) {
        throw new InputException(
            Place.of(name),
            "is larger than the limit of " + mostMegabytes + " MB",
            "Check that it is the right file.");
      }
      String text = new String(content, StandardCharsets.UTF_8);
      if (text.indexOf('\0') >= 0) {
        throw new InputException(Place.of(name), "is not UTF-8 text", "Save it as UTF-8.");
      }
      return new TextFile(name, text);
    }
  }
}
