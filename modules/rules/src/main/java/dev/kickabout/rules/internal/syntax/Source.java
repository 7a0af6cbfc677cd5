package dev.kickabout.rules.internal.syntax;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.Collection;
import org.apache.commons.lang3.StringUtils;

/** A rule's text and where it was written, for messages. */
public record Source(String text, Place place) {
  private static final int LONGEST_QUOTE = 80;

  public InputException error(int column, String cause, String remedy) {
    return new InputException(place, cause + at(column), remedy);
  }

  public InputException unknown(int column, String what, String word, Collection<String> known) {
    return error(
        column, "unknown " + what + " '" + brief(word) + "'", InputException.offer(word, known));
  }

  private String at(int column) {
    return " at character " + column + " of the rule '" + brief(text) + "'";
  }

  static String brief(String words) {
    return StringUtils.abbreviate(words, LONGEST_QUOTE);
  }
}
