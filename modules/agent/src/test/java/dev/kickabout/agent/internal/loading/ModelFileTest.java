package dev.kickabout.agent.internal.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.internal.learned.Models;
import dev.kickabout.game.input.InputException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
  /** One layer, whose rows are two zeros each. */
  private static final String PLACES =
      "format: 1\nbody: sphere\ngives: places\nlayers:\n  - step: 0.5\n    rows:\n"
          + "      - AAAAAA==\n".repeat(Models.Kind.PLACES.inputs() + 1);

  private static Map<String, Models> read(String listed, String model) {
    return ModelFile.read(
        Layers.open("kickabout")
            .under("mine", Map.of("playbook.yaml", "learned: " + listed, "net.yaml", model)));
  }

  @Test
  void networksOfItsOwnReplaceThoseThatItInherits() {
    Map<String, Models> models = read("net.yaml", PLACES);

    assertThat(models).containsOnlyKeys("sphere");
    assertThat(models.get("sphere").places()).isPresent();
    assertThat(models.get("sphere").options()).isEmpty();
    assertThat(read("none", PLACES)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AAAAAA== | A!       | net.yaml:7: the row is not in Base64",
        "AAAAAA== | AAA=     | net.yaml:8: the row is not as long as the layer's first",
        "places   | options  | net.yaml:5: the layer has 139 rows, not 60",
        "places   | palces   | Did you mean 'places'?"
      })
  void damagedFileIsRefusedWithItsLine(String good, String bad, String message) {
    assertThatThrownBy(() -> read("net.yaml", PLACES.replaceFirst(good, bad)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
