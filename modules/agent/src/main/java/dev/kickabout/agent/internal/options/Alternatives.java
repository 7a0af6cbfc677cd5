package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.intent.Action;
import java.util.Optional;

/** What the shield needs of the search for options. */
public interface Alternatives {
  /** What would come of an action that goes for the ball. */
  Option foresee(Situation situation, Action action);

  /** The permitted play of the ball that is worth most. */
  Optional<Option> best(Situation situation);
}
