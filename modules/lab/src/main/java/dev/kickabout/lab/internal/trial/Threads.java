package dev.kickabout.lab.internal.trial;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Plays trials on this machine, {@code width} at a time. */
public record Threads(int width, Referee referee) implements Runner {
  /** Sees one trial through. */
  public interface Referee {
    Result play(Trial trial) throws InterruptedException;
  }

  public static Threads inSimulator(Kit kit, int width) {
    return new Threads(width, trial -> Attempt.play(trial, kit, Attempt.PATIENCE));
  }

  @Override
  public void run(List<Trial> trials, Consumer<Result> finished) {
    ExecutorService pool = Executors.newFixedThreadPool(width);
    try {
      CompletionService<Result> results = new ExecutorCompletionService<>(pool);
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
