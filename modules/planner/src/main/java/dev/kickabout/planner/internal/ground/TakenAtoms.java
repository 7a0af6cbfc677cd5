package dev.kickabout.planner.internal.ground;

import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.pddl.LiftedCondition;
import dev.kickabout.planner.internal.pddl.Relation;
import java.util.Collection;

/** The atoms that joins may use so far, by relation and by each argument. */
final class TakenAtoms {
  private final Ints none = new Ints();
  private final Ints[] byRelation;
  private final Ints[][][] byArgument;

  TakenAtoms(Collection<Relation> relations, int objects) {
    byRelation = new Ints[relations.size()];
    byArgument = new Ints[relations.size()][][];
    for (Relation relation : relations) {
      byRelation[relation.index()] = new Ints();
      byArgument[relation.index()] = new Ints[relation.parameters().size()][objects];
    }
  }

  void add(int[] atom, int number) {
    byRelation[atom[0]].add(number);
    for (int i = 1; i < atom.length; i++) {
      Ints[] byObject = byArgument[atom[0]][i - 1];
      if (byObject[atom[i]] == null) {
        byObject[atom[i]] = new Ints();
      }
      byObject[atom[i]].add(number);
    }
  }

  /** The shortest list that holds every atom which fits a partly bound literal. */
  Ints candidates(LiftedCondition.Literal literal, int[] binding) {
    int relation = literal.relation().index();
    Ints shortest = byRelation[relation];
    for (int i = 0; i < literal.terms().length; i++) {
      int object = LiftedCondition.value(literal.terms()[i], binding);
      if (object != Join.UNBOUND) {
        Ints fitting = byArgument[relation][i][object];
        if (fitting == null) {
          return none;
        }
        shortest = fitting.size() < shortest.size() ? fitting : shortest;
      }
    }
    return shortest;
  }
}
