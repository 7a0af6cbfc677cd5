package dev.kickabout.planner.internal.pddl;

import dev.kickabout.planner.PlannerInputException;
import dev.kickabout.planner.internal.text.Spelling;
import java.util.Collection;
import java.util.List;

/**
 * A word in lower case, or a list in parentheses.
 *
 * @param word empty for a list
 */
public record Expression(String word, List<Expression> items, String source, int line) {
  public boolean isList() {
    return word.isEmpty();
  }

  /** The word that a list starts with, or the empty string. */
  public String head() {
    return items.isEmpty() ? "" : items.get(0).word;
  }

  public List<Expression> tail() {
    return items.isEmpty() ? items : items.subList(1, items.size());
  }

  public Expression item(int index) {
    return items.get(index);
  }

  /** This word, which must be a name and not a list, a variable or a keyword. */
  String name(String what) {
    if (isList() || word.startsWith("?") || word.startsWith(":") || word.equals("-")) {
      throw error("expected " + what + ", found " + quoted(), "Check the parentheses before it.");
    }
    return word;
  }

  /** The items of this list, which {@code form} shows how to write. */
  List<Expression> list(String form) {
    if (!isList()) {
      throw error("expected a list in parentheses, found " + quoted(), "Write " + form + ".");
    }
    return items;
  }

  void requireOperands(int count, String form) {
    if (items.size() != count + 1) {
      throw error(
          "'" + head() + "' takes " + count + " part(s), but has " + (items.size() - 1),
          "Write " + form + ", and check the parentheses.");
    }
  }

  public PlannerInputException error(String cause, String remedy) {
    return new PlannerInputException(source, line, cause, remedy);
  }

  PlannerInputException unknown(String what, Collection<String> known) {
    return error("unknown " + what + " " + quoted(), Spelling.offer(word, known));
  }

  PlannerInputException unsupported(String feature) {
    return error(
        feature + " are not supported: " + quoted(),
        "Remove this, or model it with predicates and 'oneof'.");
  }

  String note(String text) {
    return source + ":" + line + ": " + text;
  }

  String quoted() {
    return "'" + Spelling.brief(toString()) + "'";
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    appendTo(text);
    return text.toString();
  }

  private void appendTo(StringBuilder text) {
    if (!isList()) {
      text.append(word);
      return;
    }
    text.append('(');
    for (int i = 0; i < items.size(); i++) {
      items.get(i).appendTo(text.append(i == 0 ? "" : " "));
    }
    text.append(')');
  }
}
