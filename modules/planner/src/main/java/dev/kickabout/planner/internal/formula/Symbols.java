package dev.kickabout.planner.internal.formula;

import dev.kickabout.planner.Atom;
import dev.kickabout.planner.internal.pddl.AtomNames;
import dev.kickabout.planner.internal.text.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Finds the atom that each symbol of a formula names. */
public final class Symbols {
  private final AtomNames atomNames;

  public Symbols(AtomNames atomNames) {
    this.atomNames = atomNames;
  }

  /** The same formula, with every atom checked and spelt as a predicate and its arguments. */
  public FormulaNode resolve(FormulaNode node) {
    if (node.kind() == FormulaNode.Kind.ATOM) {
      Atom atom = atomOf(node);
      List<String> words = new ArrayList<>(atom.arguments());
      words.add(0, atom.name());
      return new FormulaNode(FormulaNode.Kind.ATOM, List.of(), words, node.source(), node.line());
    }
    if (node.kind() == FormulaNode.Kind.START && atomNames.find(Atom.of("start")).isPresent()) {
      throw node.error(
          "'start' could name the first state or the atom (start)",
          "Write !Y(true) for the first state, or \"start\" in double quotes for the atom.");
    }
    List<FormulaNode> parts = new ArrayList<>();
    for (FormulaNode part : node.parts()) {
      parts.add(resolve(part));
    }
    return FormulaNode.of(node.kind(), parts);
  }

  private Atom atomOf(FormulaNode node) {
    String symbol = String.join(" ", node.words());
    if (symbol.contains(" ") || symbol.startsWith("(")) {
      Atom atom = Atom.parse(symbol, node.source(), node.line());
      atomNames.require(atom, node.source(), node.line());
      return atom;
    }
    List<Atom> readings = atomNames.readings(symbol);
    if (readings.isEmpty()) {
      throw node.error(
          "unknown atom '" + Spelling.brief(symbol) + "'", atomNames.offer(symbol, Symbols::spell));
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
  public String unambiguous(FormulaNode resolved) {
    return quoted(resolved).toString();
  }

  private FormulaNode quoted(FormulaNode node) {
    if (node.words().size() == 1 && atomNames.readings(node.words().get(0)).size() > 1) {
      return new FormulaNode(
          FormulaNode.Kind.ATOM, List.of(), List.of(node.atom().toString()), "", 0);
    }
    List<FormulaNode> parts = new ArrayList<>();
    for (FormulaNode part : node.parts()) {
      parts.add(quoted(part));
    }
    return new FormulaNode(node.kind(), parts, node.words(), "", 0);
  }
}
