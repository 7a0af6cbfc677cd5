package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads what the teammates in a trace say of the ball, if they speak the code of librcsc, as most
 * teams do. A recorded player looks away when it is told where the ball is, so a world model that
 * is deaf to this knows less than the player did.
 *
 * <p>Any other code spells nonsense here, so reports count only while they keep agreeing with what
 * the player sees for itself.
 */
final class LibrcscMessages {
  private static final String ALPHABET =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ ().+-*/?<>_0123456789";

  /**
   * Where the ball's five letters begin in a message of each kind: alone, with a player, a pass.
   */
  private static final Map<Character, Integer> BALL_AT = Map.of('b', 1, 'B', 1, 'p', 5);

  private static final int LETTERS = 5;
  private static final double LENGTH = 105;
  private static final double WIDTH = 68;

  /** In metres a second. */
  private static final double MOST_SPEED = 30;

  private static final double SIGMA = 0.4;

  /** A report agrees if it is within so many metres of a ball seen within so many seconds. */
  private static final double AGREES = 5;

  private static final double FRESH = 0.15;

  /** Agreement counts 1 and disagreement takes away 3. */
  private static final int TRUSTED = 3;

  private static final int MOST_TRUST = 30;

  private final List<BallReport> reports = new ArrayList<>();
  private int trust;

  /** Notes a message from the server, if it is a teammate's word on the ball. */
  void hear(SExpression message) {
    if (message.head().equals("hear") && message.size() == 6 && message.word(3).equals("our")) {
      read(message.word(5)).ifPresent(reports::add);
    }
  }

  /** This cycle's reports, if the team's are trusted. */
  List<BallReport> trusted() {
    return trust >= TRUSTED ? List.copyOf(reports) : List.of();
  }

  /** Ends the cycle, holding its reports against what the player has seen. */
  void check(Belief belief) {
    for (BallReport report : reports) {
      belief
          .ball()
          .filter(ball -> ball.age() < FRESH)
          .ifPresent(
              ball -> {
                boolean agrees = ball.position().distanceTo(report.at()) < AGREES;
                trust = Math.max(0, Math.min(MOST_TRUST, trust + (agrees ? 1 : -3)));
              });
    }
    reports.clear();
  }

  /** From the highest bit: 10 for x, 9 for y, and for each axis of velocity a sign and 5 more. */
  static Optional<BallReport> read(String said) {
    Integer start = said.isEmpty() ? null : BALL_AT.get(said.charAt(0));
    if (start == null
        || said.length() < start + LETTERS
        || !StringUtils.containsOnly(said, ALPHABET)) {
      return Optional.empty();
    }
    long bits = 0;
    for (char letter : said.substring(start, start + LETTERS).toCharArray()) {
      bits = bits * ALPHABET.length() + ALPHABET.indexOf(letter);
    }
    // Its y runs to the team's right.
    FieldPoint at =
        new FieldPoint(
            LENGTH * (share(bits >> 21, 10) - 0.5), WIDTH * (0.5 - share(bits >> 12, 9)));
    return Optional.of(new BallReport(at, new Vector(speed(bits >> 6), -speed(bits)), SIGMA));
  }

  private static double speed(long bits) {
    return MOST_SPEED * share(bits, 5) * ((bits >> 5 & 1) == 0 ? 1 : -1);
  }

  private static double share(long bits, int count) {
    long all = (1L << count) - 1;
    return (double) (bits & all) / all;
  }
}
