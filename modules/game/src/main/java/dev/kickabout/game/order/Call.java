package dev.kickabout.game.order;

import dev.kickabout.game.percept.Order;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A coach gives an order, or drops one.
 *
 * @param time seconds from which it counts; 0 is at once
 * @param rule absent where the order of this name is dropped
 */
public record Call(double time, String name, Optional<String> rule) {

  public static Call giving(double time, Order order) {
    return new Call(time, order.name(), Optional.of(order.rule()));
  }

  public static Call dropping(double time, String name) {
    return new Call(time, name, Optional.empty());
  }

  /** The orders that stand after this call. One of the same name is replaced. */
  public List<Order> applyTo(List<Order> standing) {
    return Stream.concat(
            standing.stream().filter(order -> !order.name().equalsIgnoreCase(name)),
            rule.stream().map(formula -> new Order(name, formula)))
        .toList();
  }
}
