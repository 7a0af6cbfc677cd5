package dev.kickabout.cli.output;

import dev.kickabout.game.input.InputException;
import dev.kickabout.match.Match;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds a place for a run's files where the user has named none. */
public final class RunFolder {
  private RunFolder() {}

  /**
   * Makes a new folder under {@code runs/}, so that no earlier or simultaneous run is overwritten.
   */
  public static Path create(Match match) {
    String name = stem(match.scene().name()) + "-" + match.seed();
    for (int run = 1; ; run++) {
      Path folder = Path.of("runs", run == 1 ? name : name + "." + run);
      try {
        Files.createDirectories(Path.of("runs"));
        if (claim(folder)) {
          return folder;
        }
      } catch (IOException failure) {
        throw InputException.of(folder, failure);
      }
    }
  }

  /** A file called {@code scene.yaml} goes by its folder's name. No name looks like an option. */
  private static String stem(String scene) {
    List<String> parts = List.of(FilenameUtils.removeExtension(scene).split("[/\\\\]", -1));
    String last = parts.get(parts.size() - 1);
    String name = last.equals("scene") && parts.size() > 1 ? parts.get(parts.size() - 2) : last;
    return StringUtils.defaultIfEmpty(
        name.replaceAll("[^\\p{L}\\p{N}_-]", "-").replaceFirst("^-+", ""), "scene");
  }

  private static boolean claim(Path folder) throws IOException {
    try {
      Files.createDirectory(folder);
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }
}
