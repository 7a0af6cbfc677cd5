package dev.kickabout.planner.internal.check;

import dev.kickabout.planner.Validation;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.formula.FormulaNode;
import dev.kickabout.planner.internal.pddl.LiftedProblem;
import dev.kickabout.planner.internal.policy.RuleTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Follows a policy through every outcome or, where the states are too many, through a sample. */
public final class Validator {
  private final PolicyExecutor executor;
  private final List<PolicyExecutor.Situation> situations = new ArrayList<>();
  private final Map<PolicyExecutor.Situation, Integer> numbers = new HashMap<>();
  private final List<int[]> successors = new ArrayList<>();

  /** The first predecessor of each is the one on a shortest run to it. */
  private final List<Ints> predecessors = new ArrayList<>();

  private Validator(PolicyExecutor executor) {
    this.executor = executor;
  }

  /** Without a resolved formula, the goal is the problem's own. */
  public static Validation check(
      LiftedProblem problem,
      Optional<FormulaNode> formula,
      List<List<int[]>> history,
      RuleTable book,
      int mostStates) {
    PolicyExecutor executor = new PolicyExecutor(problem, formula, book);
    PolicyExecutor.Situation first = executor.first(history);
    return new Validator(executor)
        .exhaust(first, book.strong(), mostStates)
        .orElseGet(() -> new Sampler(executor, book, mostStates).check(first));
  }

  private Optional<Validation> exhaust(
      PolicyExecutor.Situation first, boolean strong, int mostStates) {
    number(first);
    for (int at = 0; at < situations.size(); at++) {
      if (situations.size() > mostStates) {
        return Optional.empty();
      }
      PolicyExecutor.Turn turn = executor.play(situations.get(at));
      if (turn.fault().isPresent()) {
        return Optional.of(executor.failure(turn.fault().get(), runTo(at)));
      }
      successors.add(turn.next().stream().mapToInt(this::number).toArray());
      for (int next : successors.get(at)) {
        predecessors.get(next).add(at);
      }
    }
    return Optional.of(judge(strong));
  }

  private int number(PolicyExecutor.Situation situation) {
    Integer known = numbers.putIfAbsent(situation, situations.size());
    if (known != null) {
      return known;
    }
    situations.add(situation);
    predecessors.add(new Ints());
    return situations.size() - 1;
  }

  private Validation judge(boolean claimedStrong) {
    int[] best = stepsToGoal(false);
    for (int at = 0; at < best.length; at++) {
      if (best[at] < 0) {
        return executor.failure(Sampler.TRAPPED, runTo(at));
      }
    }
    int[] worst = stepsToGoal(true);
    if (worst[0] < 0 && claimedStrong) {
      return executor.failure(Sampler.LOOPS, loop(worst));
    }
    OptionalInt longest = worst[0] < 0 ? OptionalInt.empty() : OptionalInt.of(worst[0]);
    return new Validation.Valid(situations.size(), longest);
  }

  /** The worst or the best case from each situation; -1 where there is no bound. */
  private int[] stepsToGoal(boolean worstCase) {
    int[] steps = new int[situations.size()];
    int[] waiting = new int[steps.length];
    Ints queue = new Ints();
    for (int at = 0; at < steps.length; at++) {
      int outcomes = successors.get(at).length;
      waiting[at] = worstCase ? outcomes : Math.min(outcomes, 1);
      steps[at] = outcomes == 0 ? 0 : -1;
      if (outcomes == 0) {
        queue.add(at);
      }
    }
    for (int head = 0; head < queue.size(); head++) {
      for (int before : predecessors.get(queue.get(head)).toArray()) {
        if (--waiting[before] == 0) {
          steps[before] = steps[queue.get(head)] + 1;
          queue.add(before);
        }
      }
    }
    return steps;
  }

  private List<PolicyExecutor.Situation> runTo(int last) {
    List<PolicyExecutor.Situation> run = new ArrayList<>();
    for (int at = last; at != 0; at = predecessors.get(at).get(0)) {
      run.add(situations.get(at));
    }
    run.add(situations.get(0));
    Collections.reverse(run);
    return run;
  }

  private List<PolicyExecutor.Situation> loop(int[] worst) {
    List<PolicyExecutor.Situation> run = new ArrayList<>();
    BitSet visited = new BitSet();
    int at = 0;
    while (!visited.get(at)) {
      visited.set(at);
      run.add(situations.get(at));
      at =
          Arrays.stream(successors.get(at)).filter(next -> worst[next] < 0).findAny().orElseThrow();
    }
    run.add(situations.get(at));
    return run;
  }
}
