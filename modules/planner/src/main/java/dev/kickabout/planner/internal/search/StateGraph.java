package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.task.Bits;
import dev.kickabout.planner.internal.task.Circuit;
import dev.kickabout.planner.internal.task.GroundOutcome;
import dev.kickabout.planner.internal.task.GroundTask;
import dev.kickabout.planner.internal.task.Operator;
import java.util.Arrays;
import java.util.List;

/** The part of the AND/OR graph seen so far. A choice is an operator that applies in a state. */
final class StateGraph {
  final StateTable states = new StateTable();
  final Ints goals = new Ints();

  /** Each choice's state and operator. Choices are numbered in the order of both. */
  final Ints owners = new Ints();

  final Ints operators = new Ints();

  private final Ints firstEdges = new Ints();
  private final Ints targets = new Ints();
  private final Ints edgeChoices = new Ints();

  /** The edges into each state, as linked lists that end in -1. */
  private final Ints lastInto = new Ints();

  private final Ints previousInto = new Ints();

  int add(long[] state, boolean goal) {
    int number = states.add(state);
    if (number == lastInto.size()) {
      lastInto.add(-1);
      if (goal) {
        goals.add(number);
      }
    }
    return number;
  }

  /** Adds each choice of a state, unless it is a goal. States are expanded in their own order. */
  void expand(int number, GroundTask task, Budget budget) {
    long[] state = states.get(number);
    Circuit circuit = task.circuit();
    if (circuit.isGoal(state)) {
      return;
    }
    List<Operator> all = task.operators();
    budget.spend(all.size());
    budget.countState();
    for (int i = 0; i < all.size(); i++) {
      if (Bits.holdAll(state, all.get(i).precondition())) {
        beginChoice(number, i);
        for (GroundOutcome outcome : all.get(i).outcomes()) {
          budget.spend(20 + state.length + circuit.gates().size());
          long[] next = circuit.successor(state, outcome);
          addOutcome(add(next, circuit.isGoal(next)));
        }
      }
    }
  }

  void beginChoice(int state, int operator) {
    owners.add(state);
    operators.add(operator);
    firstEdges.add(targets.size());
  }

  void addOutcome(int target) {
    previousInto.add(lastInto.get(target));
    lastInto.set(target, targets.size());
    targets.add(target);
    edgeChoices.add(owners.size() - 1);
  }

  int edges() {
    return targets.size();
  }

  int outcomes(int choice) {
    int end = choice + 1 < firstEdges.size() ? firstEdges.get(choice + 1) : targets.size();
    return end - firstEdges.get(choice);
  }

  int target(int choice, int outcome) {
    return targets.get(firstEdges.get(choice) + outcome);
  }

  /** Each state's distance from the goal, and its first choice that keeps to it; else -1. */
  record Distances(int[] steps, int[] choices) {}

  /**
   * Walks back from the goals, breadth first.
   *
   * @param needed how many of each choice's outcomes must be reached first; it is used up
   */
  Distances distances(int[] needed) {
    int[] steps = new int[states.size()];
    int[] choices = new int[states.size()];
    Arrays.fill(steps, -1);
    Arrays.fill(choices, -1);
    Ints queue = new Ints();
    for (int i = 0; i < goals.size(); i++) {
      steps[goals.get(i)] = 0;
      queue.add(goals.get(i));
    }
    for (int head = 0; head < queue.size(); head++) {
      int state = queue.get(head);
      for (int edge = lastInto.get(state); edge >= 0; edge = previousInto.get(edge)) {
        int choice = edgeChoices.get(edge);
        int owner = owners.get(choice);
        if (--needed[choice] != 0) {
          continue;
        }
        if (steps[owner] < 0) {
          steps[owner] = steps[state] + 1;
          choices[owner] = choice;
          queue.add(owner);
        } else if (steps[owner] == steps[state] + 1) {
          choices[owner] = Math.min(choices[owner], choice);
        }
      }
    }
    return new Distances(steps, choices);
  }

  /** Bans choices that may lead where the goal is out of reach, until no more are found. */
  Distances safeDistances(Budget budget) {
    int[] needed = new int[owners.size()];
    Arrays.fill(needed, 1);
    while (true) {
      budget.spend(edges());
      Distances best = distances(needed.clone());
      boolean banned = false;
      for (int choice = 0; choice < needed.length; choice++) {
        for (int i = 0; needed[choice] == 1 && i < outcomes(choice); i++) {
          if (best.steps()[target(choice, i)] < 0) {
            needed[choice] = Integer.MAX_VALUE;
            banned = true;
          }
        }
      }
      if (!banned) {
        return best;
      }
    }
  }
}
