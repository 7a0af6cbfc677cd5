package dev.kickabout.agent.internal.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.internal.learned.LearnedOutcomes;
import dev.kickabout.agent.internal.learned.Perceptron;
import dev.kickabout.game.input.InputException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkFileTest {
  /** One layer, whose rows are three zeros each. */
  private static final String MODEL =
      "format: 1\nbody: sphere\nlayers:\n  - step: 0.5\n    rows:\n"
          + "      - AAAAAAAA\n".repeat(LearnedOutcomes.INPUTS + 1);

  private static Map<String, Perceptron> read(String listed, String model) {
    return NetworkFile.read(
        Layers.stored(
            "mine",
            Map.of(
                "playbook.yaml",
                "learned: " + listed,
                "net.yaml",
                model,
                "parent/playbook.yaml",
                "learned: net.yaml",
                "parent/net.yaml",
                MODEL.replace("sphere", "disc"))));
  }

  @Test
  void networksOfItsOwnReplaceThoseThatItInherits() {
    assertThat(read("net.yaml", MODEL)).containsOnlyKeys("sphere");
    assertThat(read("none", MODEL)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AAAAAAAA | A!       | net.yaml:6: the row is not in Base64",
        "AAAAAAAA | AAA=     | net.yaml:7: the row is not as long as the layer's first",
        "- AAAAAAAA | # gone | net.yaml:4: the layer has 59 rows, not 60"
      })
  void damagedFileIsRefusedWithItsLine(String good, String bad, String message) {
    assertThatThrownBy(() -> read("net.yaml", MODEL.replaceFirst(good, bad)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
