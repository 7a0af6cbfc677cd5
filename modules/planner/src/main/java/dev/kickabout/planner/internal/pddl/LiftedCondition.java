package dev.kickabout.planner.internal.pddl;

import java.util.List;

/**
 * A condition in negation normal form. A term is an object's index, or the complement ({@code ~})
 * of a variable's slot.
 */
public sealed interface LiftedCondition {
  LiftedCondition TRUE = new Junction(true, List.of());

  /** The object that a term stands for. */
  static int value(int term, int[] binding) {
    return term >= 0 ? term : binding[~term];
  }

  /** Adds every literal that occurs in this condition. */
  default void collect(List<Literal> literals) {
    if (this instanceof Literal literal) {
      literals.add(literal);
    } else if (this instanceof Quantified quantified) {
      quantified.body().collect(literals);
    } else if (this instanceof Junction junction) {
      for (LiftedCondition part : junction.parts()) {
        part.collect(literals);
      }
    }
  }

  /** An atom or its negation; as an effect, an add or a delete. */
  record Literal(Relation relation, int[] terms, boolean positive)
      implements LiftedCondition, Effect {
    /** The relation's index, followed by the objects. */
    public int[] ground(int[] binding) {
      int[] atom = new int[terms.length + 1];
      atom[0] = relation.index();
      for (int i = 0; i < terms.length; i++) {
        atom[i + 1] = value(terms[i], binding);
      }
      return atom;
    }
  }

  /** Two terms are the same object, or are not. */
  record Equality(int left, int right, boolean positive) implements LiftedCondition {
    public boolean holds(int[] binding) {
      return (value(left, binding) == value(right, binding)) == positive;
    }
  }

  /** All of the parts hold, or some part does. */
  record Junction(boolean all, List<LiftedCondition> parts) implements LiftedCondition {}

  /** The body holds for all objects, or for some. */
  record Quantified(boolean all, Variable variable, LiftedCondition body)
      implements LiftedCondition {}
}
