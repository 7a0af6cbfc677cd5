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

/**
 * Calls as messages of the coach's language. That has no words for a past-time formula, so they are
 * spelt as a name, which five of its kinds of message can carry.
 */
final class OrderCodec2d {
  /** The server reads datagrams of 8,192 bytes, and adds a little when it passes one on. */
  private static final int LONGEST_NAME = 7000;

  /** A name may not begin with a digit, or with one of c, d, p and s. */
  private static final String PREFIX = "K";

  private static final Pattern CALL =
      Pattern.compile(PREFIX + "(\\d{1,6})_(\\d{1,15})_((?:[0-9a-f]{2})++)_((?:[0-9a-f]{2})*+)");

  /** In open play, the league allows one of each kind in 30 s. */
  static final List<String> CARRIERS =
      List.of(
          "(define (definec \"%s\" (true)))",
          "(info (1 (true) (do our {0} \"%s\")))",
          "(advice (1 (true) (do our {0} \"%s\")))",
          "(rule (on %s))",
          "(delete %s)");

  private OrderCodec2d() {}

  /** The names that hold the calls from a number on. */
  static List<String> names(List<Call> calls, int first) {
    List<String> names = new ArrayList<>();
    StringBuilder name = new StringBuilder();
    for (int number = first; number < calls.size(); number++) {
      Call call = calls.get(number);
      String spelt =
          PREFIX
              + number
              + "_"
              + Math.round(1000 * call.time())
              + "_"
              + hex(call.name())
              + "_"
              + hex(call.rule().orElse(""));
      if (name.length() + spelt.length() > LONGEST_NAME) {
        names.add(name.toString());
        name.setLength(0);
      }
      name.append(spelt);
    }
    if (!name.isEmpty()) {
      names.add(name.toString());
    }
    return names;
  }

  /**
   * The calls in a message of our coach, by their numbers. Any other coach's message holds none.
   */
  static Map<Integer, Call> read(SExpression message) {
    Map<Integer, Call> calls = new TreeMap<>();
    message.parts().forEach(part -> calls.putAll(read(part)));
    CALL.matcher(message.text())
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

  private static String hex(String text) {
    return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
  }

  private static String text(String hex) {
    return new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8);
  }
}
