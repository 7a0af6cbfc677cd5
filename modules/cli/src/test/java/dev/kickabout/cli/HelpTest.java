package dev.kickabout.cli;

import static dev.kickabout.cli.Ran.kickabout;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Stream<String> commands() {
    return Commands.neededFor().stream().map(CommandLine::getCommandName);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasAnExampleAVersionAndCompletion(String command) {
    assertThat(kickabout(command, "--help").out())
        .containsPattern("(?s)Examples?:.*kickabout " + command);
    assertThat(kickabout(command, "--version").out()).startsWith("Kickabout ");
    assertThat(kickabout("completion").out())
        .contains("function _picocli_kickabout_" + command + "()");
  }
}
