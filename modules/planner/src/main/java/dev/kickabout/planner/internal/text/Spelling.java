package dev.kickabout.planner.internal.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Helps with misspelt names. */
public final class Spelling {
  private static final int MOST_LETTERS = 80;

  private Spelling() {}

  /** The remedy for a name that is not among the known ones. */
  public static String offer(String name, Collection<String> known) {
    return known.isEmpty()
        ? "None is declared; declare it or remove it."
        : "Did you mean '" + nearest(name, known) + "'?";
  }

  public static String nearest(String name, Collection<String> known) {
    return Collections.min(known, Comparator.comparingInt(choice -> distance(name, choice)));
  }

  public static int distance(String first, String second) {
    return LevenshteinDistance.getDefaultInstance().apply(brief(first), brief(second));
  }

  /** Cuts a user's text to a length that suits a message. */
  public static String brief(String text) {
    return text.length() <= MOST_LETTERS ? text : text.substring(0, MOST_LETTERS) + "...";
  }
}
