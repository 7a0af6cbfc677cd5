package dev.kickabout.planner.internal.formula;

import dev.kickabout.planner.Atom;
import dev.kickabout.planner.internal.Spelling;
import dev.kickabout.planner.internal.pddl.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Finds the atom that each symbol of a formula names. */
public final class Symbols {
  private final Vocabulary vocabulary;

  public Symbols(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** The same formula, with every atom checked and spelt as a predicate and its arguments. */
  public Node resolve(Node node) {
    if (node.kind() == Node.Kind.ATOM) {
      Atom atom = atomOf(node);
      List<String> words = new ArrayList<>(atom.arguments());
      words.add(0, atom.name());
      return new Node(Node.Kind.ATOM, List.of(), words, node.source(), node.line());
    }
    if (node.kind() == Node.Kind.START && vocabulary.find(Atom.of("start")).isPresent()) {
      throw node.error(
          "'start' could name the first state or the atom (start)",
          "Write !Y(true) for the first state, or \"start\" in double quotes for the atom.");
    }
    List<Node> parts = new ArrayList<>();
    for (Node part : node.parts()) {
      parts.add(resolve(part));
    }
    return Node.of(node.kind(), parts);
  }

  private Atom atomOf(Node node) {
    String symbol = String.join(" ", node.words());
    if (symbol.contains(" ") || symbol.startsWith("(")) {
      Atom atom = Atom.parse(symbol, node.source(), node.line());
      vocabulary.require(atom, node.source(), node.line());
      return atom;
    }
    List<Atom> readings = vocabulary.readings(symbol);
    if (readings.isEmpty()) {
      throw node.error(
          "unknown atom '" + Spelling.brief(symbol) + "'",
          vocabulary.offer(symbol, Symbols::spell));
    }
    if (readings.size() > 1) {
      throw node.error(
          "'" + symbol + "' could name " + readings.get(0) + " or " + readings.get(1),
          "Write the one you mean in double quotes, as in \"" + readings.get(0) + "\", or map it.");
    }
    return readings.get(0);
  }

  private static String spell(Atom atom) {
    return atom.name()
        + (atom.arguments().isEmpty() ? "" : "_")
        + String.join("_", atom.arguments());
  }

  /** The text of a resolved formula, with quotes where a bare name could be read another way. */
  public String unambiguous(Node resolved) {
    return quoted(resolved).toString();
  }

  private Node quoted(Node node) {
    if (node.words().size() == 1 && vocabulary.readings(node.words().get(0)).size() > 1) {
      return new Node(Node.Kind.ATOM, List.of(), List.of(node.atom().toString()), "", 0);
    }
    List<Node> parts = new ArrayList<>();
    for (Node part : node.parts()) {
      parts.add(quoted(part));
    }
    return new Node(node.kind(), parts, node.words(), "", 0);
  }
}
