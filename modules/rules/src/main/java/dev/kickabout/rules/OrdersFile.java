package dev.kickabout.rules;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.input.Times;
import dev.kickabout.game.order.Call;
import dev.kickabout.game.percept.Order;
import dev.kickabout.rules.internal.syntax.Parser;
import dev.kickabout.rules.internal.syntax.Source;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Reads the YAML list of {@code --orders}. */
public final class OrdersFile {
  /** In a file, and from a page in one run. */
  public static final int MOST_CALLS = 500;

  /** One datagram of the 2D league's coach must hold any order. */
  private static final int LONGEST_BYTES = 2000;

  private static final String EXAMPLE =
      "Write a list, as in '- {time: 100, name: alone, rule: \"!pass\"}' and '- {time: 250, drop: alone}'.";

  /** A call, and where it was written. */
  public record Line(Call call, Place place) {}

  private OrdersFile() {}

  /** The calls in order of time, checked as far as they can be without the team. */
  public static List<Line> read(TextFile file) {
    Entry root = Entry.parse(file);
    Entry list =
        root.isMap()
            ? root.find("orders").map(any -> root.only("orders").get("orders")).orElse(root)
            : root;
    if (list.list().size() > MOST_CALLS) {
      throw list.error(
          "there are more than the limit of " + MOST_CALLS + " orders and drops",
          "Shorten the list.");
    }
    List<Line> lines =
        list.list().stream()
            .map(entry -> new Line(call(entry), entry.place()))
            .sorted(Comparator.comparingDouble(line -> line.call().time()))
            .toList();
    List<Order> standing = List.of();
    for (Line line : lines) {
      require(line.call(), standing, line.place());
      standing = line.call().applyTo(standing);
    }
    return lines;
  }

  /**
   * Refuses a rule that is too long or does not parse, and the drop of an order that does not
   * stand.
   */
  public static void require(Call call, List<Order> standing, Place place) {
    List<String> names = standing.stream().map(Order::name).toList();
    if (call.rule().isEmpty() && names.stream().noneMatch(call.name()::equalsIgnoreCase)) {
      throw new InputException(
          place,
          "no order called '" + StringUtils.abbreviate(call.name(), 80) + "' stands at that time",
          names.isEmpty()
              ? "Give the order first, with this name and an earlier time."
              : InputException.offer(call.name(), names));
    }
    if ((call.name() + call.rule().orElse("")).getBytes(StandardCharsets.UTF_8).length
        > LONGEST_BYTES) {
      throw new InputException(
          place,
          "the order and its name pass the limit of " + LONGEST_BYTES + " bytes",
          "Split it into several.");
    }
    call.rule().ifPresent(formula -> Parser.read(new Source(formula, place)));
  }

  private static Call call(Entry entry) {
    if (!entry.isMap()) {
      throw entry.error("expected an order or a drop", EXAMPLE);
    }
    Entry time = entry.only("time", "name", "rule", "drop").get("time");
    double seconds = Times.seconds(time.text(), time.place());
    if (entry.find("drop").isPresent() == entry.find("rule").isPresent()) {
      throw entry.error("expected either 'rule' or 'drop'", EXAMPLE);
    }
    if (entry.find("drop").isPresent()) {
      return Call.dropping(seconds, entry.only("time", "drop").get("drop").text());
    }
    String formula = entry.get("rule").text();
    return Call.giving(
        seconds, new Order(entry.find("name").map(Entry::text).orElse(formula), formula));
  }
}
