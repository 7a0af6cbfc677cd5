package dev.kickabout.cli;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.planner.Formula;
import dev.kickabout.planner.Problem;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A past-time goal in place of the problem's own. */
final class GoalOptions {
  @Option(
      names = "--goal",
      paramLabel = "F",
      description = "A past-time formula (! & | -> <-> Y O H S) that replaces the problem's goal.")
  @Nullable String formula;

  @Option(names = "--goal-file", paramLabel = "FILE", description = "Read the formula from a file.")
  private @Nullable Path file;

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "Plan4Past's map from the formula's symbols to atoms.")
  @Nullable Path map;

  boolean given() {
    return formula != null || file != null;
  }

  Problem applyTo(Problem problem) {
    Formula goal;
    if (formula != null && file != null) {
      throw new InputException(Place.of("--goal-file"), "is given with --goal", "Give only one.");
    } else if (formula != null) {
      goal = Formula.parse(formula, "--goal", 0);
    } else if (file != null) {
      goal = Formula.parse(TextFile.read(file).text(), file.toString(), 0);
    } else if (map != null) {
      throw new InputException(Place.of("--map"), "has no formula to work on", "Add --goal.");
    } else {
      return problem;
    }
    return problem.withGoal(map == null ? goal : goal.mapped(TaskFiles.text(map), map.toString()));
  }
}
