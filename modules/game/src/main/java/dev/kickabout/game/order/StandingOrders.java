package dev.kickabout.game.order;

import dev.kickabout.game.percept.Order;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The calls that one listener has heard, and the orders that stand by them. */
public final class StandingOrders {
  /** Times are sums of cycles, and may fall just short of a whole second. */
  private static final double SLACK_SECONDS = 1e-6;

  private final Set<Integer> heard = new HashSet<>();
  private final Map<Integer, Call> pending = new TreeMap<>();
  private List<Order> standing = List.of();

  /** A call that is heard again changes nothing. */
  public void hear(int number, Call call) {
    if (heard.add(number)) {
      pending.put(number, call);
    }
  }

  /** Takes in a list of calls that only ever grows. */
  public void hearAll(List<Call> calls) {
    for (int number = heard.size(); number < calls.size(); number++) {
      hear(number, calls.get(number));
    }
  }

  /** The time must never run back. */
  public List<Order> at(double time) {
    for (Iterator<Call> calls = pending.values().iterator(); calls.hasNext(); ) {
      Call call = calls.next();
      if (call.time() <= time + SLACK_SECONDS) {
        standing = call.applyTo(standing);
        calls.remove();
      }
    }
    return standing;
  }
}
