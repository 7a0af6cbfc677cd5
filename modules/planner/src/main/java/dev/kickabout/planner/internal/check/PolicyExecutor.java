package dev.kickabout.planner.internal.check;

import dev.kickabout.planner.Atom;
import dev.kickabout.planner.Validation;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.formula.FormulaNode;
import dev.kickabout.planner.internal.pddl.AtomNames;
import dev.kickabout.planner.internal.pddl.LiftedProblem;
import dev.kickabout.planner.internal.policy.PolicyRule;
import dev.kickabout.planner.internal.policy.RuleTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Plays a policy against the task, one step at a time. */
final class PolicyExecutor {
  private final LiftedProblem problem;
  private final RuleTable book;
  private final AtomNames atomNames;
  private final Interpreter interpreter;
  private final @Nullable FormulaEvaluator evaluator;
  private final Map<Atom, Integer> policyBits = new HashMap<>();

  /** For each of the interpreter's atoms, its bit in the policy, or -1. */
  private final Ints translation = new Ints();

  /** A state with what the formula and the policy each remember. */
  record Situation(BitSet state, BitSet formulaPast, BitSet policyPast) {}

  /**
   * What happens in a situation.
   *
   * @param rule the index of the rule that applied
   * @param next empty at the goal or a fault
   */
  record Turn(int rule, Optional<Atom> action, List<Situation> next, Optional<String> fault) {
    static Turn end(Optional<String> fault) {
      return new Turn(-1, Optional.empty(), List.of(), fault);
    }
  }

  PolicyExecutor(LiftedProblem problem, Optional<FormulaNode> formula, RuleTable book) {
    this.problem = problem;
    this.book = book;
    this.atomNames = problem.atomNames();
    this.interpreter = new Interpreter(problem);
    this.evaluator =
        formula.map(node -> new FormulaEvaluator(node, atomNames, interpreter)).orElse(null);
    book.circuit().atoms().forEach(atom -> policyBits.put(atom, policyBits.size()));
  }

  Situation first(List<List<int[]>> history) {
    BitSet past = new BitSet();
    for (int i = 0; evaluator != null && i < history.size(); i++) {
      past =
          evaluator.carried(
              evaluator.values(interpreter.closed(interpreter.state(history.get(i))), past));
    }
    return new Situation(interpreter.state(problem.initial()), past, book.firstPast());
  }

  Turn play(Situation now) {
    BitSet closed = interpreter.closed(now.state);
    BitSet formulaPast = now.formulaPast;
    boolean reached;
    if (evaluator == null) {
      reached = interpreter.holds(problem.requireGoal(), new int[problem.goalSlots()], closed);
    } else {
      BitSet values = evaluator.values(closed, now.formulaPast);
      reached = evaluator.holds(values);
      formulaPast = evaluator.carried(values);
    }
    long[] seen = book.circuit().state(translate(now.state), now.policyPast);
    if (reached != book.circuit().isGoal(seen)) {
      return Turn.end(
          Optional.of(
              reached
                  ? "the goal holds, but the policy does not say that it is done"
                  : "the policy says that it is done, but the goal does not hold"));
    }
    OptionalInt index = book.ruleFor(seen);
    if (reached || index.isEmpty()) {
      return Turn.end(reached ? Optional.empty() : Optional.of("no rule covers the last state"));
    }
    PolicyRule rule = book.rules().get(index.getAsInt());
    BitSet policyPast = book.circuit().pastAfter(seen);
    List<Situation> next = new ArrayList<>();
    for (BitSet state : interpreter.outcomes(rule.action(), rule.variant(), now.state, closed)) {
      next.add(new Situation(state, formulaPast, policyPast));
    }
    return next.isEmpty()
        ? Turn.end(Optional.of(rule.action() + " does not apply in the last state"))
        : new Turn(index.getAsInt(), Optional.of(rule.action()), next, Optional.empty());
  }

  private BitSet translate(BitSet state) {
    while (translation.size() < state.length()) {
      Atom atom = atomNames.name(interpreter.atom(translation.size()));
      translation.add(policyBits.getOrDefault(atom, -1));
    }
    BitSet bits = new BitSet();
    for (int atom = state.nextSetBit(0); atom >= 0; atom = state.nextSetBit(atom + 1)) {
      if (translation.get(atom) >= 0) {
        bits.set(translation.get(atom));
      }
    }
    return bits;
  }

  Validation.Invalid failure(String reason, List<Situation> run) {
    List<Validation.Step> steps = new ArrayList<>();
    for (Situation situation : run) {
      List<Atom> state =
          situation.state.stream()
              .mapToObj(atom -> atomNames.name(interpreter.atom(atom)))
              .toList();
      boolean last = steps.size() == run.size() - 1;
      steps.add(new Validation.Step(state, last ? Optional.empty() : play(situation).action()));
    }
    return new Validation.Invalid(reason, steps);
  }
}
