package dev.kickabout.planner.internal.pddl;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The types and the objects. Objects are numbered as declared, a domain's constants first. */
public final class Universe {
  public static final String OBJECT = "object";

  private final Map<String, Set<String>> parents = new LinkedHashMap<>();
  private final Map<String, Integer> indices = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<Set<String>> declaredTypes = new ArrayList<>();
  private final Map<List<String>, BitSet> members = new ConcurrentHashMap<>();

  Universe() {
    parents.put(OBJECT, new LinkedHashSet<>());
  }

  Universe copy() {
    Universe copy = new Universe();
    copy.parents.putAll(parents);
    copy.indices.putAll(indices);
    copy.names.addAll(names);
    for (Set<String> types : declaredTypes) {
      copy.declaredTypes.add(new LinkedHashSet<>(types));
    }
    return copy;
  }

  void declareTypes(List<Expression> items) {
    for (Typed typed : Typed.list(items)) {
      Set<String> above = declareType(typed.name());
      for (Expression parent : typed.types()) {
        declareType(parent);
        above.add(parent.word());
      }
    }
  }

  private Set<String> declareType(Expression type) {
    parents.putIfAbsent(type.name("a type"), new LinkedHashSet<>());
    return Objects.requireNonNull(parents.get(type.word()));
  }

  /** A name that is declared again is the same object, and has the types of both declarations. */
  void declareObjects(List<Expression> items) {
    for (Typed typed : Typed.list(items)) {
      String name = typed.name().name("an object's name");
      if (indices.putIfAbsent(name, names.size()) == null) {
        names.add(name);
        declaredTypes.add(new LinkedHashSet<>());
      }
      declaredTypes.get(indexOf(name)).addAll(typesOf(typed));
    }
    members.clear();
  }

  List<String> typesOf(Typed typed) {
    List<String> types = new ArrayList<>();
    for (Expression type : typed.types()) {
      if (!parents.containsKey(type.name("a type"))) {
        throw type.word().equals("number")
            ? type.unsupported("numbers")
            : type.unknown("type", parents.keySet());
      }
      types.add(type.word());
    }
    return types.isEmpty() ? List.of(OBJECT) : types;
  }

  public Set<String> types() {
    return Collections.unmodifiableSet(parents.keySet());
  }

  public List<String> names() {
    return Collections.unmodifiableList(names);
  }

  /** The object's number, or -1 if there is none of that name. */
  public int indexOf(String name) {
    return indices.getOrDefault(name, -1);
  }

  public Set<String> declaredTypes(int object) {
    return Collections.unmodifiableSet(declaredTypes.get(object));
  }

  /** The objects that a variable ranges over. The caller must not change the set. */
  public BitSet range(Variable variable) {
    BitSet range = members.get(variable.types());
    if (range == null) {
      Set<String> accepted = withSubtypes(variable.types());
      range = new BitSet();
      for (int object = 0; object < names.size(); object++) {
        if (accepted.contains(OBJECT)
            || !Collections.disjoint(accepted, declaredTypes.get(object))) {
          range.set(object);
        }
      }
      members.put(variable.types(), range);
    }
    return range;
  }

  private Set<String> withSubtypes(List<String> types) {
    Set<String> accepted = new HashSet<>(types);
    for (int before = 0; before < accepted.size(); ) {
      before = accepted.size();
      for (Map.Entry<String, Set<String>> type : parents.entrySet()) {
        if (!Collections.disjoint(accepted, type.getValue())) {
          accepted.add(type.getKey());
        }
      }
    }
    return accepted;
  }
}
