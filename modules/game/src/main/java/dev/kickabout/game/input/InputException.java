package dev.kickabout.game.input;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import org.apache.commons.lang3.StringUtils;

/** Bad input or a lost connection: the user can mend it, so it is shown without a stack trace. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 80;

  public InputException(Place place, String cause, String remedy) {
    super(place + ": " + cause + "\n  " + remedy);
  }

  /** Says that {@code name} is no known {@code what}, and offers the nearest one that is. */
  public static InputException unknown(
      Place place, String what, String name, Collection<String> known) {
    return new InputException(
        place,
        "unknown " + what + " '" + StringUtils.abbreviate(name, LONGEST_QUOTE) + "'",
        Names.offer(name, known));
  }

  /** The remedy for a misspelt name: the nearest that is known. */
  public static String offer(String name, Collection<String> known) {
    return Names.offer(name, known);
  }

  /** Says why a file could not be read or written. */
  public static InputException of(Path file, IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return new InputException(Place.of(file), "no such file or folder", "Check the path.");
    }
    if (failure instanceof FileAlreadyExistsException taken) {
      return new InputException(
          Place.of(file), "a file is in the way at " + taken.getFile(), "Name another folder.");
    }
    return new InputException(
        Place.of(file),
        "cannot be used (" + failure.getClass().getSimpleName() + ": " + failure.getMessage() + ")",
        "Check the path, its permissions and the free space on the disk.");
  }
}
