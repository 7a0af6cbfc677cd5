package dev.kickabout.cli;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.planner.Domain;
import dev.kickabout.planner.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The domain and problem files that the planner's commands start with. */
final class TaskFiles {
  private static final int MOST_MEGABYTES = 256;

  private final Declared.Value<Path> domain;
  private final Declared.Value<Path> problem;

  TaskFiles(Declared command) {
    domain = command.file(0, "DOMAIN", "A PDDL domain; it may use oneof.");
    problem = command.file(1, "PROBLEM", "A PDDL problem.");
  }

  static String text(Path file) {
    return TextFile.read(file, MOST_MEGABYTES).text();
  }

  Problem read(Consumer<String> warnings) {
    Problem task =
        Problem.parse(
            Domain.parse(text(domain.get()), domain.get().toString()),
            text(problem.get()),
            problem.get().toString());
    task.notes().forEach(warnings);
    return task;
  }

  /** Refuses to write over one of the two files. */
  void protect(Path written) {
    try {
      if (Files.exists(written)
          && (Files.isSameFile(written, domain.get())
              || Files.isSameFile(written, problem.get()))) {
        throw new InputException(
            Place.of(written), "is an input, and would be overwritten", "Choose another place.");
      }
    } catch (IOException failure) {
      throw InputException.of(written, failure);
    }
  }
}
