package dev.kickabout.game.input;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The names that follow a taken one: {@code final.html}, {@code final-2.html} and so on. */
public final class Numbered {
  private Numbered() {}

  /** Number 1 is the usual name itself. */
  public static Path of(Path usual, int number) {
    String name = String.valueOf(usual.getFileName());
    return number == 1
        ? usual
        : usual.resolveSibling(name.replaceFirst("(\\.\\w+)?$", "-" + number + "$1"));
  }

  public static Path first(Path usual, Predicate<Path> suits) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> of(usual, number))
        .filter(suits)
        .findFirst()
        .orElseThrow();
  }

  /** Whether nothing has this name, not even a link that leads nowhere. */
  public static boolean isFree(Path path) {
    return !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }
}
