package dev.kickabout.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command's results and warnings go, and the {@code --json} option that shapes them. */
final class Output {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(names = "--json", description = "Print the result as JSON, and nothing else.")
  private boolean json;

  boolean wantsJson() {
    return json;
  }

  /** Prints a line for people, unless JSON was asked for. */
  void say(String line) {
    if (!json) {
      command.commandLine().getOut().println(line);
    }
  }

  /** Prints maps, lists and records as one line of JSON, if that was asked for. */
  void result(Object value) {
    if (json) {
      try {
        command.commandLine().getOut().println(new ObjectMapper().writeValueAsString(value));
      } catch (JsonProcessingException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }

  void warn(String line) {
    command.commandLine().getErr().println(line);
  }
}
