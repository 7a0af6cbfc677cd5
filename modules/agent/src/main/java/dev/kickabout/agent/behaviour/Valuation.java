package dev.kickabout.agent.behaviour;

import dev.kickabout.agent.option.Option;

/** Says what each option that the rules permit is worth. The player takes the one worth most. */
public interface Valuation extends Tunable {
  /**
   * The value in goals. The option holds the built-in value, which counts the distance to a lawful
   * goal, so this may adjust that or ignore it.
   */
  double value(Situation situation, Option option);
}
