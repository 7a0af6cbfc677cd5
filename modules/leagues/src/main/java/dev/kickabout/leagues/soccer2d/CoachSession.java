package dev.kickabout.leagues.soccer2d;

import dev.kickabout.leagues.internal.MalformedMessage;
import dev.kickabout.leagues.internal.SExpression;
import java.time.Duration;
import java.util.Optional;

/** The online coach during a match: it watches, makes substitutions and passes orders on. */
final class CoachSession {
  private static final Duration POLL = Duration.ofMillis(50);

  private final UdpLink link;
  private final Substitutions substitutions;
  private final Optional<OrderSender> orders;
  private boolean playOn;

  CoachSession(UdpLink link, Substitutions substitutions, Optional<OrderSender> orders) {
    this.link = link;
    this.substitutions = substitutions;
    this.orders = orders;
  }

  /** Goes on to the final whistle, or until the server has been silent for so long. */
  void run(Duration patience) {
    link.send("(eye on)");
    long heardNanos = System.nanoTime();
    boolean goesOn = true;
    while (goesOn && System.nanoTime() - heardNanos < patience.toNanos()) {
      orders.ifPresent(OrderSender::sayWhatIsNew);
      Optional<SExpression> message = link.receive(POLL);
      if (message.isPresent()) {
        heardNanos = System.nanoTime();
        try {
          goesOn = hear(message.get());
        } catch (MalformedMessage expected) {
          // A garbled message is as good as a lost one.
        }
      }
    }
    // A server in synch mode would wait for a coach who has its eyes on.
    link.send("(bye)");
  }

  /** Whether the match goes on. */
  private boolean hear(SExpression message) {
    orders.ifPresent(sender -> sender.hear(message));
    if (message.head().equals("think")) {
      link.send("(done)");
    } else if (message.head().equals("see_global")) {
      substitutions.see(message);
      substitutions.wanted().filter(any -> !playOn).ifPresent(link::send);
    } else if (message.head().equals("change_player_type") && message.size() > 2) {
      substitutions.made(message.whole(1), message.whole(2));
    } else if (message.head().equals("hear") && message.word(2).equals("referee")) {
      String call = message.word(3);
      if (playOn && !call.equals("play_on")) {
        orders.ifPresent(OrderSender::playStopped);
      }
      playOn = call.equals("play_on");
      return !call.startsWith("time_over") && !call.startsWith("time_up");
    }
    return true;
  }
}
