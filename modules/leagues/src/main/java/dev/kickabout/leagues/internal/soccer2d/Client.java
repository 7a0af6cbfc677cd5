package dev.kickabout.leagues.internal.soccer2d;

import dev.kickabout.game.input.InputException;
import dev.kickabout.leagues.internal.Term;
import java.time.Duration;
import java.util.Optional;

/** Keeps one seat in step with the server, in real time or in synchronous mode. */
final class Client {
  /** In real time nothing ends a cycle's messages, so a pause this long does. */
  private static final Duration PAUSE = Duration.ofMillis(3);

  private static final Duration SIGHT_WAIT = Duration.ofMillis(35);

  /** Sooner than the server's own patience, so that a lost {@code (think)} costs no cycle. */
  private static final Duration THINK_WAIT = Duration.ofMillis(900);

  private final Link link;
  private final Seat seat;
  private final Duration patience;

  Client(Link link, Seat seat, Duration patience) {
    this.link = link;
    this.seat = seat;
    this.patience = patience;
  }

  /** Plays to the final whistle. */
  Seat play() {
    link.send("(ear (off opp))");
    while (!seat.finished(false)) {
      Optional<Term> message = link.receive(nextWait());
      if (message.isPresent()) {
        if (seat.receive(message.get())) {
          answer();
        }
      } else if (seat.undecided()) {
        answer();
      } else if (seat.finished(true)) {
        break;
      } else {
        throw new InputException(
            link.place(),
            "the server went silent in cycle " + seat.cycle() + ", before the final whistle",
            "Check that rcssserver is still running, and its messages for why it stopped.");
      }
    }
    // The server may be waiting for the answer to a (think) that came before the whistle.
    link.send(seat.synchronous() ? "(done)(bye)" : "(bye)");
    return seat;
  }

  private Duration nextWait() {
    if (!seat.undecided()) {
      return patience;
    }
    if (seat.synchronous()) {
      return THINK_WAIT;
    }
    if (seat.hasSeen()) {
      return Duration.ZERO;
    }
    return seat.awaitsSight() ? SIGHT_WAIT : PAUSE;
  }

  private void answer() {
    String commands = seat.undecided() ? seat.decide() : "";
    link.send(seat.synchronous() ? commands + "(done)" : commands);
  }
}
