package dev.kickabout.planner.internal.formula;

import dev.kickabout.planner.PlannerInputException;
import dev.kickabout.planner.internal.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads a formula by precedence climbing. */
public final class FormulaReader {
  /** Counts operators and parentheses alike, so that {@code Y(Y(...))} may go 1,000 deep. */
  private static final int DEEPEST = 2_048;

  private static final Set<String> FUTURE = Set.of("X", "WX", "F", "G", "U", "R", "W", "M");

  private final FormulaTokens tokens;
  private int depth;

  private FormulaReader(FormulaTokens tokens) {
    this.tokens = tokens;
  }

  public static FormulaNode read(String text, String source, int line) {
    FormulaReader reader = new FormulaReader(new FormulaTokens(text, source, line));
    FormulaNode formula = reader.infix(0);
    if (!reader.tokens.token().isEmpty()) {
      throw reader.expected("an operator or the end");
    }
    return formula;
  }

  /** Reads operands joined by operators that bind at least as tightly as {@code loosest}. */
  private FormulaNode infix(int loosest) {
    FormulaNode left = operand();
    while (tokens.kind().isInfix() && tokens.kind().ordinal() >= loosest) {
      FormulaNode.Kind kind = tokens.kind();
      boolean groupsRight = kind == FormulaNode.Kind.SINCE || kind == FormulaNode.Kind.IMPLIES;
      List<FormulaNode> parts = new ArrayList<>(List.of(left));
      while (tokens.kind() == kind) {
        descend();
        parts.add(infix(kind.ordinal() + (groupsRight ? 0 : 1)));
        depth--;
      }
      left = FormulaNode.of(kind, parts);
    }
    return left;
  }

  private FormulaNode operand() {
    FormulaNode.Kind kind = tokens.kind();
    if (tokens.isName()) {
      return leaf();
    }
    if (!kind.isPrefix() && !tokens.token().equals("(")) {
      throw expected("an atom, '(' or one of ! Y O H");
    }
    descend();
    FormulaNode inner = kind.isPrefix() ? FormulaNode.of(kind, List.of(operand())) : infix(0);
    if (!kind.isPrefix()) {
      if (!tokens.token().equals(")")) {
        throw expected("an operator or ')'");
      }
      tokens.advance();
    }
    depth--;
    return inner;
  }

  private FormulaNode leaf() {
    FormulaNode.Kind kind = tokens.kind();
    List<String> written = new ArrayList<>();
    while (tokens.isName()) {
      written.add(tokens.token());
      tokens.advance();
    }
    if (tokens.token().equals("(")) {
      String last = written.get(written.size() - 1);
      throw tokens.error(
          "'" + Spelling.brief(last) + "' is no operator, but is followed by '('",
          FUTURE.contains(last)
              ? "Goals speak of the past: use Y, O, H and S, as in O(scored)."
              : "The operators are the capitals Y, O, H and S; write an atom as (on a b).");
    }
    if (written.size() == 1 && kind != FormulaNode.Kind.ATOM) {
      return tokens.leaf(kind, List.of());
    }
    List<String> words = new ArrayList<>();
    for (String word : written) {
      words.add(word.replace("\"", "").toLowerCase(Locale.ROOT));
    }
    return tokens.leaf(FormulaNode.Kind.ATOM, words);
  }

  private void descend() {
    if (++depth > DEEPEST) {
      throw tokens.error(
          "operators and parentheses nest deeper than the limit of " + DEEPEST, "Flatten them.");
    }
    tokens.advance();
  }

  private PlannerInputException expected(String what) {
    String found =
        tokens.token().isEmpty() ? "the end" : "'" + Spelling.brief(tokens.token()) + "'";
    return tokens.error(
        "expected " + what + ", found " + found, "Write it as in O(at_a) & (safe S (at b)).");
  }
}
