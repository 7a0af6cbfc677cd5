package dev.kickabout.lab.trial;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Plays trials on this machine, {@code width} at a time. */
public record LocalRunner(int width, Referee referee) implements TrialRunner {
  /** Sees one trial through. */
  public interface Referee {
    TrialResult play(Trial trial) throws InterruptedException;
  }

  public static LocalRunner inSimulator(JobInputs inputs, int width) {
    return new LocalRunner(width, trial -> GuardedTrial.play(trial, inputs, GuardedTrial.PATIENCE));
  }

  public static LocalRunner inSimulator(JobInputs inputs, int width, Replays replays) {
    return new LocalRunner(
        width,
        trial -> GuardedTrial.play(trial, inputs, replays.claim(trial), GuardedTrial.PATIENCE));
  }

  @Override
  public void run(List<Trial> trials, Consumer<TrialResult> finished) {
    ExecutorService pool = Executors.newFixedThreadPool(width);
    try {
      CompletionService<TrialResult> results = new ExecutorCompletionService<>(pool);
      trials.forEach(trial -> results.submit(() -> referee.play(trial)));
      for (int left = trials.size(); left > 0; left--) {
        finished.accept(results.take().get());
      }
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(failure);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(stopped);
    } finally {
      pool.shutdownNow();
    }
  }
}
