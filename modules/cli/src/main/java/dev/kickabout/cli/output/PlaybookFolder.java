package dev.kickabout.cli.output;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.apache.commons.io.file.PathUtils;

/** Copies a playbook out for editing. */
public final class PlaybookFolder {
  private PlaybookFolder() {}

  /** Fills a new or empty folder. Nothing is ever overwritten. */
  public static void create(Path folder, Playbook playbook) {
    try {
      Path target = folder.toAbsolutePath().normalize();
      if (Files.exists(target)
          && !(Files.isDirectory(target) && PathUtils.isEmptyDirectory(target))) {
        throw new InputException(
            Place.of(folder),
            "exists and is not an empty folder",
            "Name a new folder; nothing was changed.");
      }
      if (Files.exists(target)) {
        fill(target, playbook);
      } else {
        WholeFile.writeFolder(target, draft -> fill(draft, playbook));
      }
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  /** The index goes last: without it, a folder that a crash cut short is no playbook. */
  private static void fill(Path folder, Playbook playbook) {
    playbook.copy().entrySet().stream()
        .sorted(Comparator.comparing(file -> file.getKey().equals("playbook.yaml")))
        .forEach(file -> WholeFile.write(folder.resolve(file.getKey()), file.getValue()));
  }
}
