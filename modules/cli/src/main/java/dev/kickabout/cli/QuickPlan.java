package dev.kickabout.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The launcher's entry point for {@code plan}. Starting picocli takes several times as long as most
 * plans, so a plainly written command line is read here. Any other goes to {@link Main}, which also
 * gives the help and says what is wrong with an option.
 */
public final class QuickPlan {
  private QuickPlan() {}

  public static void main(String[] arguments) {
    Optional<PlanCommand> command = read(arguments);
    if (command.isEmpty()) {
      Main.main(arguments);
      return;
    }
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    try {
      System.exit(command.get().run(out, err));
    } catch (IOException | RuntimeException | Error failure) {
      System.exit(new ErrorReporter(out, err, arguments).report(failure));
    }
  }

  /** The arguments start with {@code plan}. */
  static Optional<PlanCommand> read(String... arguments) {
    PlanCommand command = new PlanCommand();
    List<Path> files = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    try {
      for (int i = 1; i < arguments.length; i++) {
        String word = arguments[i];
        if (!word.startsWith("-")) {
          files.add(Path.of(word));
        } else if (!seen.add(word)) {
          return Optional.empty();
        } else if (!setFlag(command, word)) {
          i++;
          if (i == arguments.length
              || arguments[i].startsWith("-")
              || !set(command, word, arguments[i])) {
            return Optional.empty();
          }
        }
      }
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
    if (files.size() != 2) {
      return Optional.empty();
    }
    command.files.domain = files.get(0);
    command.files.problem = files.get(1);
    return Optional.of(command);
  }

  private static boolean setFlag(PlanCommand command, String option) {
    switch (option) {
      case "--json" -> command.json = true;
      case "--strong" -> command.strong = true;
      default -> {
        return false;
      }
    }
    return true;
  }

  private static boolean set(PlanCommand command, String option, String value) {
    switch (option) {
      case "--goal" -> command.goal.formula = value;
      case "--map" -> command.goal.map = Path.of(value);
      case "--policy" -> command.policyFile = Path.of(value);
      case "--time-limit" -> command.seconds = Double.parseDouble(value);
      case "--memory-limit" -> command.megabytes = Integer.parseInt(value);
      default -> {
        return false;
      }
    }
    return true;
  }
}
