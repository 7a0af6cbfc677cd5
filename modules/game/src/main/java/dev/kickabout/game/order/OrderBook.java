package dev.kickabout.game.order;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A coach's calls, numbered as they were made. Any thread may add one. */
public final class OrderBook {
  private final List<Call> calls;

  public OrderBook(List<Call> calls) {
    this.calls = new CopyOnWriteArrayList<>(calls);
  }

  public static OrderBook empty() {
    return new OrderBook(List.of());
  }

  public void add(Call call) {
    calls.add(call);
  }

  /** A call's place in this list is its number. */
  public List<Call> calls() {
    return List.copyOf(calls);
  }
}
