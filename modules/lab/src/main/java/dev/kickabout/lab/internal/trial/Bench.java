package dev.kickabout.lab.internal.trial;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Where a job gets its results: from the ledger if they are there, and else from the runner. */
public record Bench(Runner runner, Ledger ledger, Consumer<Result> progress) {
  /** The results, in the order of the trials. */
  public List<Result> play(List<Trial> trials) {
    Map<String, Result> results = new HashMap<>();
    Consumer<Result> keep = progress.andThen(result -> results.put(result.id(), result));
    trials.forEach(trial -> ledger.find(trial).ifPresent(keep));
    List<Trial> open = trials.stream().filter(trial -> !results.containsKey(trial.id())).toList();
    if (!open.isEmpty()) {
      runner.run(
          open,
          result -> {
            ledger.add(result);
            keep.accept(result);
          });
    }
    return trials.stream().map(trial -> Objects.requireNonNull(results.get(trial.id()))).toList();
  }
}
