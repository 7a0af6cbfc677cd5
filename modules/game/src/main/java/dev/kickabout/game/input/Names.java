package dev.kickabout.game.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Helps with misspelt names. */
final class Names {
  private static final int MOST_LISTED = 12;
  private static final int MOST_COMPARED_LETTERS = 80;

  private Names() {}

  static String offer(String name, Collection<String> known) {
    String typed =
        name.substring(0, Math.min(name.length(), MOST_COMPARED_LETTERS)).toLowerCase(Locale.ROOT);
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    List<String> choices = known.stream().distinct().sorted().toList();
    String all =
        choices.size() > MOST_LISTED ? "" : " The choices are: " + String.join(", ", choices) + ".";
    return choices.stream()
        .min(Comparator.comparingInt(choice -> edits.apply(typed, choice.toLowerCase(Locale.ROOT))))
        .map(
            nearest ->
                all.isEmpty() || resemble(typed, nearest)
                    ? "Did you mean '" + nearest + "'?" + all
                    : all.strip())
        .orElse("None is defined here; remove it.");
  }

  private static boolean resemble(String typed, String choice) {
    int edits =
        LevenshteinDistance.getDefaultInstance().apply(typed, choice.toLowerCase(Locale.ROOT));
    return 2 * edits <= Math.max(typed.length(), choice.length());
  }
}
