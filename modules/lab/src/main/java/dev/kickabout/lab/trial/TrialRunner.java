package dev.kickabout.lab.trial;

import java.util.List;
import java.util.function.Consumer;

/** Plays trials somewhere: on threads, on a cluster or on a league's server. */
public interface TrialRunner extends AutoCloseable {
  /** Hands over each result as it comes, in any order, on the calling thread. */
  void run(List<Trial> trials, Consumer<TrialResult> finished);

  /** How many trials it can play at once. */
  int width();

  @Override
  default void close() {}
}
