package dev.kickabout.rules.internal.syntax;

import dev.kickabout.game.input.InputException;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Steps through the words and signs of a rule. */
final class RuleTokens {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\uFEFF]*+");
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}_]++(?:(?:-|(?<=\\d)[.](?=\\d))[\\p{L}\\p{N}_]++)*+");
  private static final Pattern SIGN =
      Pattern.compile("<->|->|>>|&&|\\|\\||[<>=]=|[&|!~()<>=,:\\[\\]]");
  private static final Map<String, String> SPELLINGS =
      Map.of(">>", "->", "&&", "&", "||", "|", "~", "!", "==", "=");

  private final Source source;
  private int start;
  private int end;
  private String token = "";
  private boolean word;

  RuleTokens(Source source) {
    this.source = source;
    advance();
  }

  /** The empty string at the end. */
  String token() {
    return token;
  }

  /** The token in lower case, which is how all but the capital operators are read. */
  String lowered() {
    return token.toLowerCase(Locale.ROOT);
  }

  boolean isWord() {
    return word;
  }

  int column() {
    return start + 1;
  }

  /** Takes the token if it is this one. */
  boolean take(String wanted) {
    boolean found = lowered().equals(wanted);
    if (found) {
      advance();
    }
    return found;
  }

  void advance() {
    String text = source.text();
    start = endOf(SPACE, end);
    end = endOf(WORD, start);
    word = end > start;
    end = word ? end : endOf(SIGN, start);
    if (end == start && start < text.length()) {
      throw source.error(
          column(),
          "unexpected '" + Character.toString(text.codePointAt(start)) + "'",
          "The operators are ! & | -> <-> Y O H S, as in !(pass & backward).");
    }
    token = SPELLINGS.getOrDefault(text.substring(start, end), text.substring(start, end));
  }

  private int endOf(Pattern pattern, int from) {
    Matcher matcher =
        pattern
            .matcher(source.text())
            .region(from, source.text().length())
            .useTransparentBounds(true);
    return matcher.lookingAt() ? matcher.end() : from;
  }

  InputException expected(String what, String remedy) {
    String found = token.isEmpty() ? "the end" : "'" + Source.brief(token) + "'";
    return source.error(column(), "expected " + what + ", found " + found, remedy);
  }
}
