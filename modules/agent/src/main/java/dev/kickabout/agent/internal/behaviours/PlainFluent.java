package dev.kickabout.agent.internal.behaviours;

import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Situation;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** A fluent that is one expression. */
public record PlainFluent(String name, Argument argument, BiPredicate<Situation, List<String>> test)
    implements Fluent {
  /** One that takes no arguments. */
  public static Fluent of(String name, Predicate<Situation> test) {
    return new PlainFluent(name, Argument.NONE, (situation, arguments) -> test.test(situation));
  }

  @Override
  public boolean holds(Situation situation, List<String> arguments) {
    return test.test(situation, arguments);
  }
}
