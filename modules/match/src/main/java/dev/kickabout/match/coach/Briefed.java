package dev.kickabout.match.coach;

import dev.kickabout.game.Player;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.game.order.StandingOrders;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import java.util.function.ToDoubleFunction;

/** A player who is handed each order when its clock says so, where no league carries orders. */
public final class Briefed implements Player {
  private final Player player;
  private final OrderBook book;
  private final ToDoubleFunction<Percept> clock;
  private final StandingOrders standing = new StandingOrders();

  public Briefed(Player player, OrderBook book, ToDoubleFunction<Percept> clock) {
    this.player = player;
    this.book = book;
    this.clock = clock;
  }

  @Override
  public Decision step(Percept percept, Sketch sketch) {
    standing.hearAll(book.calls());
    return player.step(percept.withOrders(standing.at(clock.applyAsDouble(percept))), sketch);
  }
}
