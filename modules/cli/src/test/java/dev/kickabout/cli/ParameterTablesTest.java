package dev.kickabout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.kickabout.agent.parameter.ParameterSpec;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.bodies.Bodies;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The schema and the manual's table come from the records. {@code -Dregenerate} writes them. */
class ParameterTablesTest {
  private static final Path ROOT = Path.of(System.getProperty("kickabout.root"));
  private static final String TABLE = "| parameter | unit | usual | range | `tune` | means |\n";

  private static String number(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static void holds(String file, String expected) throws IOException {
    if (System.getProperty("regenerate") != null) {
      Files.writeString(ROOT.resolve(file), expected);
    }
    assertThat(ROOT.resolve(file)).as("as -Dregenerate would write it").hasContent(expected);
  }

  @Test
  void theManualListsEachParameter() throws IOException {
    String page = Files.readString(ROOT.resolve("docs/parameters.md"));
    String rows =
        Playbook.parameterSpecs().stream()
            .map(ParameterTablesTest::row)
            .collect(Collectors.joining());
    holds(
        "docs/parameters.md",
        page.substring(0, page.indexOf(TABLE)) + TABLE + "|---|---|---|---|---|---|\n" + rows);
  }

  private static String row(ParameterSpec spec) {
    boolean narrower = spec.tuneLeast() > spec.least() || spec.tuneMost() < spec.most();
    String usual =
        spec.derivation().isEmpty()
            ? number(spec.usual())
            : Stream.of("nao", "proxy-nao", "sphere", "disc")
                .map(body -> number(spec.usualFor(Bodies.named(body))))
                .collect(Collectors.joining(", "));
    return "| `%s` | %s | %s | %s to %s | %s | %s |\n"
        .formatted(
            spec.key(),
            spec.unit().words(),
            usual,
            number(spec.least()),
            number(spec.most()),
            narrower ? number(spec.tuneLeast()) + " to " + number(spec.tuneMost()) : "",
            spec.about());
  }

  @Test
  void theSchemaListsEachParameter() throws IOException {
    String file = "schemas/parameters.schema.json";
    String schema = Files.readString(ROOT.resolve(file));
    String opening = "\"properties\": {\n";
    String properties =
        Playbook.parameterSpecs().stream()
            .map(
                spec ->
                    "        \"%s\": {\"type\": \"number\", \"minimum\": %s, \"maximum\": %s, \"description\": %s}"
                        .formatted(
                            spec.key(),
                            number(spec.least()),
                            number(spec.most()),
                            TextNode.valueOf(spec.about() + " Unit: " + spec.unit().words() + ".")))
            .collect(Collectors.joining(",\n"));
    holds(
        file,
        schema.substring(0, schema.lastIndexOf(opening))
            + opening
            + properties
            + "\n      }\n    }\n  }\n}\n");
  }

  @Test
  void aDerivedParametersStatedValueIsANaos() {
    assertThat(Playbook.parameterSpecs())
        .allSatisfy(
            spec ->
                assertThat(spec.usualFor(Bodies.named("nao")))
                    .isEqualTo(spec.usual())
                    .isBetween(spec.least(), spec.most()));
  }
}
