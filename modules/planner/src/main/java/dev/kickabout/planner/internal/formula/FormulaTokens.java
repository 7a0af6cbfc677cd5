package dev.kickabout.planner.internal.formula;

import dev.kickabout.planner.PlannerInputException;
import java.util.List;
import java.util.Map;

/** Steps through the tokens of a formula. */
final class FormulaTokens {
  private static final int LONGEST_SYMBOL = 1000;
  private static final List<String> SIGNS =
      List.of("<->", "->", ">>", "&&", "||", "&", "|", "!", "~", "(", ")");
  private static final Map<String, FormulaNode.Kind> KINDS =
      Map.ofEntries(
          Map.entry("<->", FormulaNode.Kind.SAME),
          Map.entry("->", FormulaNode.Kind.IMPLIES),
          Map.entry(">>", FormulaNode.Kind.IMPLIES),
          Map.entry("|", FormulaNode.Kind.OR),
          Map.entry("||", FormulaNode.Kind.OR),
          Map.entry("&", FormulaNode.Kind.AND),
          Map.entry("&&", FormulaNode.Kind.AND),
          Map.entry("S", FormulaNode.Kind.SINCE),
          Map.entry("!", FormulaNode.Kind.NOT),
          Map.entry("~", FormulaNode.Kind.NOT),
          Map.entry("Y", FormulaNode.Kind.YESTERDAY),
          Map.entry("O", FormulaNode.Kind.ONCE),
          Map.entry("H", FormulaNode.Kind.HISTORICALLY),
          Map.entry("true", FormulaNode.Kind.TRUE),
          Map.entry("tt", FormulaNode.Kind.TRUE),
          Map.entry("false", FormulaNode.Kind.FALSE),
          Map.entry("ff", FormulaNode.Kind.FALSE),
          Map.entry("start", FormulaNode.Kind.START));

  private final String text;
  private final String source;
  private final int line;
  private int start;
  private int end;
  private String token = "";

  FormulaTokens(String text, String source, int line) {
    this.text = text;
    this.source = source;
    this.line = line;
    advance();
  }

  /** Whether a name can be written without quotes. */
  static boolean isPlain(String word) {
    return !word.isEmpty() && wordEnd(word, 0) == word.length() && !KINDS.containsKey(word);
  }

  /** The token as written, or the empty string at the end. */
  String token() {
    return token;
  }

  /** The operator or constant that the token is; any other token counts as an atom. */
  FormulaNode.Kind kind() {
    return KINDS.getOrDefault(token, FormulaNode.Kind.ATOM);
  }

  /** Whether the token is a word or quoted text, and no operator. */
  boolean isName() {
    return !token.isEmpty() && !SIGNS.contains(token) && !kind().isInfix() && !kind().isPrefix();
  }

  FormulaNode leaf(FormulaNode.Kind kind, List<String> words) {
    return new FormulaNode(kind, List.of(), List.copyOf(words), source, line);
  }

  void advance() {
    start = end;
    while (start < text.length() && isSpace(text.charAt(start))) {
      start++;
    }
    end = start == text.length() ? start : tokenEnd();
    token = text.substring(start, end);
    if (token.length() > LONGEST_SYMBOL) {
      throw error("a name is longer than the limit of " + LONGEST_SYMBOL, "Shorten it.");
    }
  }

  private static boolean isSpace(char letter) {
    return letter <= ' ' || letter == '\uFEFF' || Character.isSpaceChar(letter);
  }

  private int tokenEnd() {
    if (text.charAt(start) == '"') {
      int closing = text.indexOf('"', start + 1);
      if (closing < 0) {
        throw error("a quotation is not closed", "Add the closing \".");
      }
      return closing + 1;
    }
    for (String sign : SIGNS) {
      if (text.startsWith(sign, start)) {
        return start + sign.length();
      }
    }
    int wordEnd = wordEnd(text, start);
    if (wordEnd == start) {
      throw error(
          "unexpected '" + Character.toString(text.codePointAt(start)) + "'",
          "The operators are ! & | -> <-> Y O H S; write an atom as on_a_b or (on a b).");
    }
    return wordEnd;
  }

  private static int wordEnd(String text, int from) {
    int end = from;
    for (int at = from; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (Character.isLetterOrDigit(letter) || letter == '_') {
        end = at + 1;
      } else if (letter != '-' || at == from) {
        break;
      }
    }
    return end;
  }

  PlannerInputException error(String cause, String remedy) {
    return new PlannerInputException(
        source, line, cause + " at character " + (start + 1) + " of the formula", remedy);
  }
}
