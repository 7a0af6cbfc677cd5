package dev.kickabout.planner.internal.pddl;

import java.util.ArrayList;
import java.util.List;

/** One name of a list such as {@code a b - t c - (either u v)}, with its types. */
record Typed(Expression name, List<Expression> types) {
  static List<Typed> list(List<Expression> items) {
    List<Typed> typed = new ArrayList<>();
    int firstUntyped = 0;
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i).word().equals("-")) {
        if (i + 1 == items.size()) {
          throw items.get(i).error("no type follows '-'", "Write 'name - type'.");
        }
        Expression type = items.get(i + 1);
        boolean either = type.head().equals("either") && !type.tail().isEmpty();
        for (Expression name : items.subList(firstUntyped, i)) {
          typed.add(new Typed(name, either ? type.tail() : List.of(type)));
        }
        firstUntyped = ++i + 1;
      }
    }
    for (Expression name : items.subList(firstUntyped, items.size())) {
      typed.add(new Typed(name, List.of()));
    }
    return typed;
  }
}
