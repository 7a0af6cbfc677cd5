package dev.kickabout.planner;

import dev.kickabout.planner.internal.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;

/** A ground atom or a ground action, such as {@code (isat robot1 a)}, in lower case. */
public record Atom(String name, List<String> arguments) {
  public Atom {
    name = name.toLowerCase(Locale.ROOT);
    String[] lowered = new String[arguments.size()];
    for (int i = 0; i < lowered.length; i++) {
      lowered[i] = arguments.get(i).toLowerCase(Locale.ROOT);
    }
    arguments = List.of(lowered);
  }

  public static Atom of(String name, String... arguments) {
    return new Atom(name, List.of(arguments));
  }

  /** Reads {@code (isat robot1 a)}, with or without the parentheses. */
  public static Atom parse(String text) {
    return parse(text, "atom", 0);
  }

  /** As {@link #parse(String)}, naming the place of the text if it is malformed. */
  public static Atom parse(String text, String source, int line) {
    String inner = text.strip();
    if (inner.startsWith("(") && inner.endsWith(")")) {
      inner = inner.substring(1, inner.length() - 1);
    }
    List<String> words = new ArrayList<>();
    for (StringTokenizer all = new StringTokenizer(inner); all.hasMoreTokens(); ) {
      words.add(all.nextToken());
    }
    if (words.isEmpty() || inner.contains("(") || inner.contains(")")) {
      throw new PlannerInputException(
          source, line, "'" + Spelling.brief(text) + "' is no atom", "Write it as in (on a b).");
    }
    return new Atom(words.get(0), words.subList(1, words.size()));
  }

  @Override
  public String toString() {
    return "(" + name + (arguments.isEmpty() ? "" : " ") + String.join(" ", arguments) + ")";
  }
}
