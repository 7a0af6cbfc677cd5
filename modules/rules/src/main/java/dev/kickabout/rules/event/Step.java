package dev.kickabout.rules.event;

import java.util.List;
import java.util.stream.Stream;

/**
 * The events that happen together, such as a touch that ends a backward pass.
 *
 * @param mask a bit for each {@link PlayEvent}; read it with {@link #has}
 * @param toucher the shirt of whoever of ours touches the ball, or 0
 * @param passer the shirt that the pass came from, or 0
 */
public record Step(int mask, int toucher, int passer) {
  /** A step at which only a state changes, or time runs out. */
  public static final Step QUIET = new Step(0, 0, 0);

  public static Step of(PlayEvent event) {
    return new Step(event.bit(), 0, 0);
  }

  public boolean has(PlayEvent event) {
    return (mask & event.bit()) != 0;
  }

  public List<PlayEvent> events() {
    return Stream.of(PlayEvent.values()).filter(this::has).toList();
  }

  Step and(PlayEvent event, boolean happens) {
    return happens ? new Step(mask | event.bit(), toucher, passer) : this;
  }
}
