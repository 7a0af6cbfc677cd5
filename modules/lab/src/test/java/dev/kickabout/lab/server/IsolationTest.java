package dev.kickabout.lab.server;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.input.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;

class IsolationTest {
  @Test
  void aServerIsStartedOnlyWhereLoopbackIsTheOnlyInterface() {
    assertThatCode(() -> Isolation.requireNone(List.of())).doesNotThrowAnyException();
    assertThatThrownBy(() -> Isolation.requireNone(List.of("wlan0")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("wlan0", "--expose-server");
  }
}
