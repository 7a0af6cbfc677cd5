package dev.kickabout.planner;

import dev.kickabout.planner.internal.pddl.DomainReader;
import dev.kickabout.planner.internal.pddl.LiftedDomain;
import dev.kickabout.planner.internal.pddl.Variable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A PDDL domain that has been read and checked. Immutable. */
public final class Domain {
  private final LiftedDomain lifted;

  private Domain(LiftedDomain lifted) {
    this.lifted = lifted;
  }

  /** Reads a domain; {@code source} is what messages call the text, usually its file's name. */
  public static Domain parse(String text, String source) {
    return new Domain(DomainReader.read(text, source));
  }

  public String name() {
    return lifted.name();
  }

  /** The predicates, derived ones included, in the order written. */
  public List<Signature> predicates() {
    return lifted.relations().values().stream()
        .map(relation -> signature(relation.name(), relation.parameters(), relation.line()))
        .toList();
  }

  /** The actions in the order written. */
  public List<Signature> actions() {
    return lifted.actions().stream()
        .map(action -> signature(action.name(), action.parameters(), action.line()))
        .toList();
  }

  /** Each constant's type (the first, if it has several), in the order written. */
  public Map<String, String> constants() {
    Map<String, String> types = new LinkedHashMap<>();
    for (String name : lifted.constants().names()) {
      types.put(name, lifted.constants().declaredTypes(types.size()).iterator().next());
    }
    return Collections.unmodifiableMap(types);
  }

  /** The types, {@code object} first. */
  public Set<String> types() {
    return lifted.constants().types();
  }

  LiftedDomain lifted() {
    return lifted;
  }

  private static Signature signature(String name, List<Variable> parameters, int line) {
    return new Signature(name, parameters.stream().map(Variable::typeText).toList(), line);
  }
}
