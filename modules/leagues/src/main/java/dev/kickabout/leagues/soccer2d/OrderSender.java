package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.order.Call;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.leagues.internal.SExpression;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The online coach's work during a match: it says each call as soon as the league lets it. A call
 * carries its time, so those of a file are said before play and take effect on the cycle.
 */
final class OrderSender {
  private static final Duration POLL = Duration.ofMillis(50);

  /**
   * Without its eyes on, a coach hears only the referee, so it asks whether the server is there.
   */
  private static final Duration PING = Duration.ofSeconds(1);

  private final UdpLink link;
  private final OrderBook book;
  private final Consumer<String> news;
  private int said;
  private int kind;
  private int refusals;
  private long mayRetryNanos = System.nanoTime();
  private int awaited;
  private int confirmed;
  private boolean playOn;

  OrderSender(UdpLink link, OrderBook book, Consumer<String> news) {
    this.link = link;
    this.book = book;
    this.news = news;
  }

  /** Goes on to the final whistle, or until the server has been silent for so long. */
  void run(Duration patience) {
    long heardNanos = System.nanoTime();
    long pingedNanos = heardNanos;
    while (System.nanoTime() - heardNanos < patience.plus(PING).toNanos()) {
      sayWhatIsNew();
      if (System.nanoTime() - pingedNanos > PING.toNanos()) {
        pingedNanos = System.nanoTime();
        link.send("(team_names)");
      }
      Optional<SExpression> message = link.receive(POLL);
      if (message.isPresent()) {
        heardNanos = System.nanoTime();
        if (!hear(message.get())) {
          return;
        }
      }
    }
  }

  private void sayWhatIsNew() {
    List<Call> calls = book.calls();
    if (said < calls.size() && System.nanoTime() - mayRetryNanos >= 0) {
      for (String piece : OrderCodec2d.pieces(calls, said)) {
        link.send("(say " + OrderCodec2d.message(piece, kind) + ")");
        kind = (kind + 1) % OrderCodec2d.KINDS;
        awaited++;
      }
      said = calls.size();
    }
  }

  /** Whether the match goes on. */
  private boolean hear(SExpression message) {
    String second = message.size() > 1 ? message.word(1) : "";
    if (message.head().equals("ok") && second.equals("say")) {
      refusals = 0;
      awaited = Math.max(0, awaited - 1);
      confirmed = awaited == 0 ? Math.max(confirmed, said) : confirmed;
    } else if (message.head().equals("error") && second.startsWith("said_too_many")) {
      refused();
    } else if (message.head().equals("error") && second.equals("could_not_parse_say")) {
      awaited = Math.max(0, awaited - 1);
      news.accept("The server could not read the coach's message, so the team lacks an order.");
    } else if (message.head().equals("hear")
        && message.size() > 3
        && message.word(2).equals("referee")) {
      String call = message.word(3);
      if (playOn && !call.equals("play_on")) {
        // A stoppage has no limits, so all is said again for whoever lost a datagram.
        said = 0;
        mayRetryNanos = System.nanoTime();
      }
      playOn = call.equals("play_on");
      return !call.startsWith("time_over") && !call.startsWith("time_up");
    }
    return true;
  }

  private void refused() {
    awaited = Math.max(0, awaited - 1);
    said = confirmed;
    if (++refusals == OrderCodec2d.KINDS) {
      news.accept(
          "The league allows the coach no more messages in open play for now; an order waits.");
    }
    if (refusals >= OrderCodec2d.KINDS) {
      mayRetryNanos = System.nanoTime() + PING.toNanos();
    }
  }
}
