package dev.kickabout.replay.page;

import dev.kickabout.game.order.Call;
import dev.kickabout.game.percept.Order;
import java.util.List;

/** Takes the orders that a coach gives on the live page. */
public interface OrderDesk {

  /** The names that a rule of this team may use. */
  record Vocabulary(int shirts, List<String> roles, List<String> zones) {}

  /**
   * What is said of an order that can be given.
   *
   * @param sentence the rule in words
   * @param verdict how far it is proved that the team can keep it
   */
  record Answer(String sentence, String verdict) {}

  Vocabulary vocabulary();

  /**
   * Says what would come of a call.
   *
   * @param heard the orders that the team is known to have
   * @throws dev.kickabout.game.input.InputException if it is wrong or cannot be kept
   */
  Answer check(Call call, List<Order> heard);

  /** As {@link #check}, and passes the call on to the team. */
  Answer give(Call call, List<Order> heard);
}
