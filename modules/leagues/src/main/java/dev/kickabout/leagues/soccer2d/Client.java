package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.input.InputException;
import dev.kickabout.leagues.internal.SExpression;
import java.time.Duration;
import java.util.Optional;

/** Keeps one seat in step with the server, in real time or in synchronous mode. */
final class Client {
  /** In real time nothing ends a cycle's messages, so a pause this long does. */
  private static final Duration PAUSE = Duration.ofMillis(3);

  private static final Duration SIGHT_WAIT = Duration.ofMillis(35);

  /** Sooner than the server's own patience, so that a lost {@code (think)} costs no cycle. */
  private static final Duration THINK_WAIT = Duration.ofMillis(900);

  private final UdpLink link;
  private final PlayerSession session;
  private final Duration patience;

  Client(UdpLink link, PlayerSession session, Duration patience) {
    this.link = link;
    this.session = session;
    this.patience = patience;
  }

  /** Plays to the final whistle. */
  PlayerSession play() {
    // The server passes the coach's words only to a player who says that it knows their language.
    // Normal noise averages out where rounding does not, and it leaves speeds nearly exact.
    link.send("(ear (off opp))(clang (ver 7 8))(gaussian_see)");
    while (!session.finished(false)) {
      Optional<SExpression> message = link.receive(nextWait());
      if (message.isPresent()) {
        if (session.receive(message.get())) {
          answer();
        }
      } else if (session.undecided()) {
        answer();
      } else if (session.finished(true)) {
        break;
      } else {
        throw new InputException(
            link.place(),
            "the server went silent in cycle " + session.cycle() + ", before the final whistle",
            "Check that rcssserver is still running, and its messages for why it stopped.");
      }
    }
    // The server may be waiting for the answer to a (think) that came before the whistle.
    link.send(session.synchronous() ? "(done)(bye)" : "(bye)");
    return session;
  }

  private Duration nextWait() {
    if (!session.undecided()) {
      return patience;
    }
    if (session.synchronous()) {
      return THINK_WAIT;
    }
    if (session.hasSeen()) {
      return Duration.ZERO;
    }
    return session.awaitsSight() ? SIGHT_WAIT : PAUSE;
  }

  private void answer() {
    String commands = session.undecided() ? session.decide() : "";
    link.send(session.synchronous() ? commands + "(done)" : commands);
  }
}
