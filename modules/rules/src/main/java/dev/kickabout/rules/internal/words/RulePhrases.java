package dev.kickabout.rules.internal.words;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** The words for the events and states of the rules' language. */
final class RulePhrases {
  private static final Set<String> LINES =
      Set.of("defence", "midfield", "attack", "outfield", "team");

  private static final Map<String, Phrase> FIXED =
      Map.ofEntries(
          Map.entry("touch", we("touch", "touched", " the ball")),
          Map.entry("pass", we("pass", "passed", "")),
          Map.entry("backward", we("pass", "passed", " backward")),
          Map.entry(
              "their-touch",
              new Phrase(
                  "they touch the ball",
                  "they do not touch the ball",
                  "they have touched the ball")),
          Map.entry("won", we("win", "won", " the ball")),
          Map.entry("lost", we("lose", "lost", " the ball")),
          Map.entry("goal", we("score", "scored", "")),
          Map.entry("conceded", we("concede", "conceded", " a goal")),
          Map.entry(
              "restart",
              new Phrase("play restarts", "play does not restart", "play has restarted")),
          Map.entry("leading", we("lead", "led", "")),
          Map.entry("trailing", we("trail", "trailed", "")),
          Map.entry("start", new Phrase("play begins", "play has begun", "play has begun")));

  private RulePhrases() {}

  static Phrase of(List<String> typed) {
    List<String> words = typed.size() == 1 ? List.of(typed.get(0).split("_", 3)) : typed;
    String word = words.get(0);
    if (word.equals("in") && words.size() == 3) {
      String zone = " in " + zone(words.get(2));
      String who = player(words.get(1));
      return new Phrase(
          who + " is" + zone,
          who.startsWith("a ") ? "no" + who.substring(1) + " is" + zone : who + " is not" + zone,
          who + " has been" + zone);
    } else if (word.equals("touch") && words.size() == 2) {
      return one(player(words.get(1)), "touch", " the ball");
    } else if (word.equals("pass") && words.size() == 3) {
      return one(
          player(words.get(1)),
          "pass",
          words.get(2).equals("any") ? "" : " to " + player(words.get(2)));
    }
    return FIXED.getOrDefault(word, Phrase.plain(String.join(" ", words)));
  }

  static String player(String word) {
    if (word.matches("\\d+")) {
      return "number " + word;
    } else if (word.equals("ball") || word.equals("keeper")) {
      return "the " + word;
    } else if (word.equals("any") || word.equals("team")) {
      return "a player of ours";
    }
    // One letter is a quantifier's variable.
    return word.length() == 1
        ? word
        : "a player " + (LINES.contains(word) ? "of the " : "in the role ") + word;
  }

  private static String zone(String word) {
    return (word.matches("(our|their)-.*") ? "" : "the ") + word.replace('-', ' ');
  }

  private static Phrase we(String verb, String participle, String rest) {
    return new Phrase(
        "we " + verb + rest, "we do not " + verb + rest, "we have " + participle + rest);
  }

  /** For a verb such as touch or pass. */
  private static Phrase one(String who, String verb, String rest) {
    String present = " " + verb + "es" + rest;
    return new Phrase(
        who + present,
        who.startsWith("a ") ? "no" + who.substring(1) + present : who + " does not " + verb + rest,
        who + " has " + verb + "ed" + rest);
  }
}
