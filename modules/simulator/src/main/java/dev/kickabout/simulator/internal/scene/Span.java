package dev.kickabout.simulator.internal.scene;

import java.util.stream.DoubleStream;

/** The seconds for which something is there: from the first, up to but not including the second. */
public record Span(double from, double until) {
  public boolean holds(double time) {
    return time >= from && time < until;
  }

  boolean overlaps(Span other) {
    return from < other.until && other.from < until;
  }

  DoubleStream changes() {
    return DoubleStream.of(from, until).filter(Double::isFinite);
  }
}
