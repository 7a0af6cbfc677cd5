package dev.kickabout.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NamesTest {
  private final List<String> keys = List.of("format", "extends");

  @Test
  void guessesAtASlipButOnlyListsTheChoicesForAnotherWord() {
    assertThat(Names.offer("Fromat", keys)).startsWith("Did you mean 'format'?");
    assertThat(Names.offer("name", keys)).isEqualTo("The choices are: extends, format.");
  }
}
