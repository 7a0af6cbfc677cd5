package dev.kickabout.lab.trial;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Where a job gets its results: from the result log if they are there, and else from the runner.
 */
public record ResultCache(TrialRunner runner, ResultLog resultLog, Consumer<TrialResult> progress) {
  /** The results, in the order of the trials. */
  public List<TrialResult> play(List<Trial> trials) {
    Map<String, TrialResult> results = new HashMap<>();
    Consumer<TrialResult> keep = progress.andThen(result -> results.put(result.id(), result));
    trials.forEach(trial -> resultLog.find(trial).ifPresent(keep));
    List<Trial> open = trials.stream().filter(trial -> !results.containsKey(trial.id())).toList();
    if (!open.isEmpty()) {
      runner.run(
          open,
          result -> {
            resultLog.add(result);
            keep.accept(result);
          });
    }
    return trials.stream().map(trial -> Objects.requireNonNull(results.get(trial.id()))).toList();
  }
}
