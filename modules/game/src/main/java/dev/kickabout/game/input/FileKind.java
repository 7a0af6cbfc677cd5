package dev.kickabout.game.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A kind of file that a command makes, and can make again. It takes the place of an earlier file of
 * its own kind, and of nothing else.
 *
 * @param noun what the kind is called in a message
 * @param mark is found near the start of every such file
 */
public record FileKind(String noun, Pattern mark) {
  private static final int HEAD_BYTES = 4096;

  /** The kind whose files begin with this text. */
  public static FileKind startingWith(String noun, String start) {
    return new FileKind(noun, Pattern.compile("\\A" + Pattern.quote(start)));
  }

  /** The kind whose files have this text near their start. */
  public static FileKind holding(String noun, String text) {
    return new FileKind(noun, Pattern.compile(text, Pattern.LITERAL));
  }

  /** Gives back a path that the user named, unless writing there would lose something. */
  public Path require(Path file) {
    if (!mayReplace(file)) {
      throw new InputException(
          Place.of(file),
          "is no " + noun + " of Kickabout's, and would be written over",
          "Name another place, or move that file away. Nothing was changed.");
    }
    return file;
  }

  /** The usual path or, if something else lies there, the first numbered one that will do. */
  public Path placeFor(Path usual) {
    return Numbered.first(usual, this::mayReplace);
  }

  private boolean mayReplace(Path file) {
    if (!Files.isRegularFile(file)) {
      return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
      return head.isEmpty() || mark.matcher(head).find();
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }
}
