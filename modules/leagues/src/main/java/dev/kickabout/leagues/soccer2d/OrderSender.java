package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.order.Call;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.leagues.internal.SExpression;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * Says each of the coach's calls as soon as the league lets it. A call carries its time, so those
 * of a file are said before play and take effect on the cycle.
 */
final class OrderSender {
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

  private final UdpLink link;
  private final OrderBook book;
  private final Consumer<String> news;
  private int said;
  private int kind;
  private int refusals;
  private long mayRetryNanos = System.nanoTime();
  private int awaited;
  private int confirmed;

  OrderSender(UdpLink link, OrderBook book, Consumer<String> news) {
    this.link = link;
    this.book = book;
    this.news = news;
  }

  void sayWhatIsNew() {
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

  void hear(SExpression message) {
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
    }
  }

  /** A stoppage has no limits, so all is said again for whoever lost a datagram. */
  void playStopped() {
    said = 0;
    mayRetryNanos = System.nanoTime();
  }

  private void refused() {
    awaited = Math.max(0, awaited - 1);
    said = confirmed;
    if (++refusals == OrderCodec2d.KINDS) {
      news.accept(
          "The league allows the coach no more messages in open play for now; an order waits.");
    }
    if (refusals >= OrderCodec2d.KINDS) {
      mayRetryNanos = System.nanoTime() + RETRY_PAUSE.toNanos();
    }
  }
}
