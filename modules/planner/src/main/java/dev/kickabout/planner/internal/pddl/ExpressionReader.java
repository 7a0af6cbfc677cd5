package dev.kickabout.planner.internal.pddl;

import dev.kickabout.planner.PlannerInputException;
import dev.kickabout.planner.internal.text.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits a PDDL file into nested lists, and finds where a parenthesis is missing. */
final class ExpressionReader {
  private static final int DEEPEST = 1000;
  private static final Set<String> SECTIONS =
      Set.of(
          ":action",
          ":derived",
          ":predicates",
          ":constants",
          ":types",
          ":objects",
          ":init",
          ":goal");
  private static final Set<String> ACTION_PARTS = Set.of(":parameters", ":precondition", ":effect");

  private final char[] text;
  private final String source;
  private final Deque<Expression> open = new ArrayDeque<>();
  private int position;
  private int line = 1;

  private ExpressionReader(String text, String source) {
    this.text = text.toLowerCase(Locale.ROOT).toCharArray();
    this.source = source;
  }

  /** Reads {@code (define (KIND name) ...)}, which must be all that the text holds. */
  static Expression definition(String text, String source, String kind) {
    List<Expression> all = new ExpressionReader(text, source).readAll();
    String remedy = "A " + kind + " file holds one (define (" + kind + " NAME) ...).";
    if (all.isEmpty()) {
      throw new PlannerInputException(source, 0, "holds no PDDL", remedy);
    }
    Expression define = all.get(0);
    if (!define.head().equals("define") || define.items().size() < 2) {
      throw define.error("expected (define ...), found " + define.quoted(), remedy);
    }
    if (all.size() > 1) {
      throw all.get(1)
          .error(
              all.get(1).quoted() + " follows the end of the definition",
              "Remove it, or the ')' too many before it.");
    }
    Expression title = define.item(1);
    if (!title.head().equals(kind) || title.items().size() != 2) {
      throw title.error(
          "expected (" + kind + " NAME), found " + title.quoted(),
          "Give the domain file first and the problem file second.");
    }
    return define;
  }

  private List<Expression> readAll() {
    Expression file = new Expression("", new ArrayList<>(), source, 0);
    open.push(file);
    while (position < text.length) {
      char next = text[position];
      if (next == '(') {
        openList();
      } else if (next == ')') {
        closeList();
      } else if (next == ';') {
        while (position < text.length && text[position] != '\n' && text[position] != '\r') {
          position++;
        }
      } else if (isSpace(next)) {
        position++;
        if (next == '\n' || (next == '\r' && (position == text.length || text[position] != '\n'))) {
          line++;
        }
      } else {
        readWord();
      }
    }
    if (open.size() > 1) {
      throw unclosed(open.element(), "the end of the file", open.size() - 1);
    }
    return file.items();
  }

  private void openList() {
    if (open.size() > DEEPEST) {
      throw new PlannerInputException(
          source, line, "parentheses nest deeper than the limit of " + DEEPEST, "Flatten them.");
    }
    Expression list = new Expression("", new ArrayList<>(4), source, line);
    open.element().items().add(list);
    open.push(list);
    position++;
  }

  private void closeList() {
    if (open.size() == 1) {
      throw new PlannerInputException(
          source, line, "this ')' closes nothing", "Remove it, or a ')' too many before it.");
    }
    open.pop();
    position++;
  }

  private void readWord() {
    int start = position++;
    // "?x -type" and "(at?x)" are common slips, and neither can mean anything else.
    boolean typeDash = text[start] == '-' && position < text.length && text[position] >= 'a';
    while (!typeDash && position < text.length && !endsWord(text[position])) {
      position++;
    }
    String word = new String(text, start, position - start);
    if (text[start] == ':') {
      checkDepthOf(word);
    }
    open.element().items().add(new Expression(word, List.of(), source, line));
  }

  /** Keywords stand at fixed depths, so one that is too deep shows where a list was left open. */
  private void checkDepthOf(String keyword) {
    int excess = open.size() - 3;
    if (excess > 0 && SECTIONS.contains(keyword)) {
      open.pop();
      throw unclosed(open.element(), "'" + keyword + "' on line " + line, excess);
    }
    if (excess > 0 && ACTION_PARTS.contains(keyword)) {
      throw unclosed(open.element(), "'" + keyword + "' on line " + line, excess);
    }
  }

  private static PlannerInputException unclosed(Expression list, String before, int missing) {
    String name =
        list.head().equals(":action") && list.items().size() > 1 ? " " + list.item(1) : "";
    return list.error(
        "'(" + Spelling.brief(list.head() + name) + "' is not closed before " + before,
        "Add " + missing + " ')' there or earlier.");
  }

  private static boolean endsWord(char letter) {
    return letter == '(' || letter == ')' || letter == ';' || letter == '?' || isSpace(letter);
  }

  private static boolean isSpace(char letter) {
    return letter <= ' ' || letter == '\uFEFF' || (letter > '~' && Character.isSpaceChar(letter));
  }
}
