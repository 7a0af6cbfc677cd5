package dev.kickabout.agent.behaviour;

import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;

/** Offers options of your own. They are valued, held to the rules and chosen as the others are. */
public interface OptionSource extends Tunable {
  /**
   * Asked when the player chooses what to do with the ball, and when it chooses where to offer
   * itself; kicks count in the first case and moves in the second.
   *
   * @param ball where the ball will next be played
   */
  List<Option> options(Situation situation, FieldPoint ball);
}
