package dev.kickabout.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.order.Call;
import dev.kickabout.game.order.StandingOrders;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrdersFileTest {
  private static List<Call> read(String text) {
    return OrdersFile.read(new TextFile("orders.yaml", text)).stream()
        .map(OrdersFile.Line::call)
        .toList();
  }

  @Test
  void callsComeInOrderOfTimeHoweverTheyAreTyped() {
    List<Call> calls =
        read(
            """
        - {time: "4:10", drop: Alone}
        - TIME: 100 s
          name: alone
          rule: "!pass"
        """);

    assertThat(calls)
        .containsExactly(new Call(100, "alone", Optional.of("!pass")), Call.dropping(250, "Alone"));
    StandingOrders standing = new StandingOrders();
    standing.hearAll(calls);
    assertThat(List.of(standing.at(99.9), standing.at(100), standing.at(250)))
        .extracting(List::size)
        .containsExactly(0, 1, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      - {time: 5, drop: alnoe} # Did you mean 'alone'?
      - {time: 0.5, drop: alone} # no order called 'alone' stands at that time
      - {time: -1, rule: pass} # is no time
      - {time: '1:75', rule: pass} # is no time
      - {time: 5, rule: pass, drop: alone} # either 'rule' or 'drop'
      - {time: 5, rule: 'pass &'} # found the end
      - {name: late, rule: pass} # 'time' is missing
      - no passes # expected an order or a drop
      """)
  void aFaultNamesItsLine(String line, String cause) {
    assertThatThrownBy(() -> read("- {time: 1, name: alone, rule: '!pass'}\n" + line))
        .hasMessageStartingWith("orders.yaml:2:")
        .hasMessageContaining(cause);
  }
}
