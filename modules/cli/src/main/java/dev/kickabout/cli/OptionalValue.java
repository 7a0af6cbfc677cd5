package dev.kickabout.cli;

import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Lets an option whose value may be left out take the next word only if that looks like one, so
 * that {@code play --watch cans} still has its scene.
 */
abstract class OptionalValue implements IParameterPreprocessor {
  private final String pattern;

  private OptionalValue(String pattern) {
    this.pattern = pattern;
  }

  @Override
  public boolean preprocess(
      Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> facts) {
    boolean attached = "=".equals(facts.get("separator"));
    if (!attached && (words.isEmpty() || !words.peek().matches(pattern))) {
      words.push(((OptionSpec) option).fallbackValue());
    }
    return false;
  }

  static final class Port extends OptionalValue {
    Port() {
      super("\\d+");
    }
  }

  static final class GifFile extends OptionalValue {
    GifFile() {
      super("(?i)[^-].*\\.gif");
    }
  }
}
