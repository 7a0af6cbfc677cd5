package dev.kickabout.planner.internal.ground;

import dev.kickabout.planner.Atom;
import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.formula.FormulaNode;
import dev.kickabout.planner.internal.formula.Symbols;
import dev.kickabout.planner.internal.pddl.AtomNames;
import dev.kickabout.planner.internal.pddl.LiftedCondition;
import dev.kickabout.planner.internal.pddl.LiftedProblem;
import dev.kickabout.planner.internal.policy.Origin;
import dev.kickabout.planner.internal.task.Circuit;
import dev.kickabout.planner.internal.task.GroundTask;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A ground task with its initial state.
 *
 * @param firstPast the remembered bits of that state, which a history may have set
 */
public record Instance(Origin origin, GroundTask task, long[] initial, BitSet firstPast) {
  /** Grounds a problem. Without a resolved formula, the goal is the problem's own. */
  public static Instance of(
      LiftedProblem problem,
      Optional<FormulaNode> formula,
      List<List<int[]>> history,
      Budget budget) {
    LiftedCondition plainGoal = formula.isPresent() ? LiftedCondition.TRUE : problem.requireGoal();
    AtomNames atomNames = problem.atomNames();
    BitSet changing = problem.domain().changed();

    List<int[]> possible = new ArrayList<>();
    List<Set<Atom>> named = new ArrayList<>();
    for (List<int[]> state : history) {
      state.stream().filter(atom -> changing.get(atom[0])).forEach(possible::add);
      named.add(state.stream().map(atomNames::name).collect(Collectors.toSet()));
    }
    Grounding grounding = new Grounding(problem, changing, possible, budget);
    GroundTask task;
    Optional<String> text = Optional.empty();
    if (formula.isPresent()) {
      task = grounding.task(formula.get(), new Ints());
      text = Optional.of(new Symbols(atomNames).unambiguous(formula.get()));
    } else {
      task = grounding.task(plainGoal);
    }
    Circuit circuit = task.circuit();
    BitSet past = new BitSet();
    for (List<int[]> state : history) {
      past = circuit.pastAfter(circuit.state(grounding.stateOf(state), past));
    }
    return new Instance(
        new Origin(problem.domain().name(), problem.name(), text, named),
        task.withoutIdleEffects(),
        circuit.state(grounding.stateOf(problem.initial()), past),
        past);
  }
}
