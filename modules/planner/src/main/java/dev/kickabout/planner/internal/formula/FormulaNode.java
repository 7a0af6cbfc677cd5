package dev.kickabout.planner.internal.formula;

import dev.kickabout.planner.Atom;
import dev.kickabout.planner.PlannerInputException;
import dev.kickabout.planner.internal.text.Spelling;
import java.util.List;

/**
 * A subformula.
 *
 * @param words of an atom: one symbol, or a predicate and its arguments
 */
public record FormulaNode(
    Kind kind, List<FormulaNode> parts, List<String> words, String source, int line) {
  /** The operators; those between operands come loosest first. */
  public enum Kind {
    SAME("<->"),
    IMPLIES("->"),
    OR("|"),
    AND("&"),
    SINCE("S"),
    NOT("!"),
    YESTERDAY("Y"),
    ONCE("O"),
    HISTORICALLY("H"),
    TRUE("true"),
    FALSE("false"),
    START("start"),
    ATOM("");

    private final String sign;

    Kind(String sign) {
      this.sign = sign;
    }

    public String sign() {
      return sign;
    }

    boolean isInfix() {
      return compareTo(SINCE) <= 0;
    }

    boolean isPrefix() {
      return !isInfix() && compareTo(HISTORICALLY) <= 0;
    }
  }

  public static FormulaNode of(Kind kind, List<FormulaNode> parts) {
    return new FormulaNode(kind, List.copyOf(parts), List.of(), "", 0);
  }

  /** The atom of a node that {@link Symbols} has resolved. */
  public Atom atom() {
    return new Atom(words.get(0), words.subList(1, words.size()));
  }

  PlannerInputException error(String cause, String remedy) {
    return new PlannerInputException(source, line, cause, remedy);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    append(text, kind == Kind.ATOM && words.size() > 1, Integer.MAX_VALUE);
    return text.toString();
  }

  /** The start of the text, at a cost that does not grow with the formula. */
  public String brief() {
    StringBuilder text = new StringBuilder();
    append(text, words.size() > 1, 100);
    return Spelling.brief(text.toString());
  }

  private void append(StringBuilder text, boolean bracketed, int most) {
    text.append(bracketed ? "(" : "").append(kind.isInfix() ? "" : kind.sign);
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      text.append(i == 0 ? "" : " ").append(FormulaTokens.isPlain(word) ? word : '"' + word + '"');
    }
    for (int i = 0; i < parts.size() && text.length() < most; i++) {
      FormulaNode part = parts.get(i);
      boolean call = kind.isPrefix() && kind != Kind.NOT;
      text.append(i == 0 ? "" : " " + kind.sign + " ");
      part.append(text, call || part.kind.isInfix() || part.words.size() > 1, most);
    }
    text.append(bracketed ? ")" : "");
  }
}
