package dev.kickabout.agent.option;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Tunable;

/** Says what each option that the rules permit is worth. The player takes the one worth most. */
public interface Valuation extends Tunable {
  /**
   * The value in goals. The option holds the built-in value, which counts the distance to a lawful
   * goal, so this may adjust that or ignore it.
   */
  double value(Situation situation, Option option);
}
