package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.order.Call;
import dev.kickabout.leagues.internal.SExpression;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Calls as messages of the coach's language. That has no words for a past-time formula, so they are
 * spelt as a list of names, which four of its kinds of message can carry.
 */
final class OrderCodec2d {
  /** In open play, the league allows one message of each kind in 30 s. */
  static final int KINDS = 4;

  /** So many letters fit the server's datagram of 8,192 bytes in any of those kinds. */
  private static final int MOST_LETTERS = 4200;

  /** A name has at most eight characters, and may not begin with a digit or with c, d, p or s. */
  private static final String PREFIX = "K";

  private static final int LETTERS_A_NAME = 7;

  private static final Pattern CALL =
      Pattern.compile("x(\\d{1,6})_(\\d{1,15})_((?:[0-9a-f]{2})++)_((?:[0-9a-f]{2})*+)");

  private OrderCodec2d() {}

  /** The calls from a number on, spelt out, in as few pieces as fit a message each. */
  static List<String> pieces(List<Call> calls, int first) {
    List<String> pieces = new ArrayList<>();
    StringBuilder piece = new StringBuilder();
    for (int number = first; number < calls.size(); number++) {
      Call call = calls.get(number);
      String spelt =
          "x"
              + number
              + "_"
              + Math.round(1000 * call.time())
              + "_"
              + hex(call.name())
              + "_"
              + hex(call.rule().orElse(""));
      if (piece.length() + spelt.length() > MOST_LETTERS) {
        pieces.add(piece.toString());
        piece.setLength(0);
      }
      piece.append(spelt);
    }
    if (!piece.isEmpty()) {
      pieces.add(piece.toString());
    }
    return pieces;
  }

  /** A piece as a message of one of the {@link #KINDS}. */
  static String message(String piece, int kind) {
    List<String> names =
        IntStream.iterate(0, at -> at < piece.length(), at -> at + LETTERS_A_NAME)
            .mapToObj(
                at -> PREFIX + piece.substring(at, Math.min(piece.length(), at + LETTERS_A_NAME)))
            .toList();
    String advice = " (1 (true) (do our {0} \"" + String.join("\" \"", names) + "\")))";
    return switch (kind) {
      case 0 -> "(delete (" + String.join(" ", names) + "))";
      case 1 -> "(rule (on (" + String.join(" ", names) + ")))";
      case 2 -> "(info" + advice;
      default -> "(advice" + advice;
    };
  }

  /**
   * The calls in a message of our coach, by their numbers. Another program's message holds none.
   */
  static Map<Integer, Call> read(SExpression message) {
    Map<Integer, Call> calls = new TreeMap<>();
    CALL.matcher(letters(message))
        .results()
        .forEach(
            call ->
                calls.put(
                    Integer.parseInt(call.group(1)),
                    new Call(
                        Long.parseLong(call.group(2)) / 1000.0,
                        text(call.group(3)),
                        Optional.of(text(call.group(4))).filter(rule -> !rule.isEmpty()))));
    return calls;
  }

  private static String letters(SExpression term) {
    return term.text().startsWith(PREFIX)
        ? term.text().substring(PREFIX.length())
        : term.parts().stream().map(OrderCodec2d::letters).collect(Collectors.joining());
  }

  private static String hex(String text) {
    return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
  }

  private static String text(String hex) {
    return new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8);
  }
}
