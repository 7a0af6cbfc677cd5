package dev.kickabout.cli;

import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Adds options to a command without annotations. Reading those takes longer than most plans do, so
 * {@code plan}, and what it shares with other commands, are declared this way.
 */
record Declared(CommandSpec command) {
  /** An option's value, once the command line has been parsed. */
  record Value<T>(ArgSpec argument, Class<T> type) {
    Optional<T> given() {
      return Optional.ofNullable(type.cast(argument.getValue()));
    }

    T get() {
      return given().orElseThrow();
    }
  }

  <T> Value<T> option(String name, String label, Class<T> type, String description) {
    return add(
        OptionSpec.builder(name).paramLabel(label).type(type).description(description).build(),
        type);
  }

  Value<Boolean> flag(String name, String description) {
    return add(
        OptionSpec.builder(name)
            .type(boolean.class)
            .initialValue(false)
            .description(description)
            .build(),
        Boolean.class);
  }

  Value<Path> file(int index, String label, String description) {
    return add(
        PositionalParamSpec.builder()
            .index(Integer.toString(index))
            .arity("1")
            .required(true)
            .paramLabel(label)
            .type(Path.class)
            .description(description)
            .build(),
        Path.class);
  }

  private <T> Value<T> add(ArgSpec argument, Class<T> type) {
    command.add(argument);
    return new Value<>(argument, type);
  }
}
