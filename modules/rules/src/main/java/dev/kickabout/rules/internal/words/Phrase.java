package dev.kickabout.rules.internal.words;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An atom in words.
 *
 * @param present as in "we score"
 * @param negated as in "we do not score"
 * @param perfect as in "we have scored"
 */
public record Phrase(String present, String negated, String perfect) {

  /** For words whose grammar is not known. */
  public static Phrase plain(String words) {
    Matcher verb = Pattern.compile("\\b(is|are|has|have|can)\\b").matcher(words);
    return new Phrase(
        words,
        verb.find()
            ? verb.replaceFirst("$1 not")
                .replace("can not", "cannot")
                .replaceFirst("has not (?=(a|an|the) )", "does not have ")
            : "not (" + words + ")",
        "at some time " + words);
  }
}
