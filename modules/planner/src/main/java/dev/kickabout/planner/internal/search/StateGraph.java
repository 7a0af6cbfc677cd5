package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.task.Bits;
import dev.kickabout.planner.internal.task.Circuit;
import dev.kickabout.planner.internal.task.GroundOutcome;
import dev.kickabout.planner.internal.task.GroundTask;
import dev.kickabout.planner.internal.task.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/** The part of the AND/OR graph seen so far. A choice is an operator that applies in a state. */
final class StateGraph {
  final StateTable states = new StateTable();
  final Ints goals = new Ints();

  /** Each choice's state and operator. Choices are numbered as they are added. */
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

  /** Adds each choice of a state, unless it is a goal. */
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

  /** For {@link #distances}: the worst case, in which a choice needs every outcome. */
  int[] allOutcomes() {
    int[] needed = new int[owners.size()];
    for (int choice = 0; choice < needed.length; choice++) {
      needed[choice] = outcomes(choice);
    }
    return needed;
  }

  /** Distances whose steps only rank the states, and the cost from the first state. */
  record Priced(Distances ranks, double cost) {}

  /**
   * As {@link #distances}, cheapest first (Knuth 1977). A state's choice leads to states ranked
   * before it, so free actions make no cycle.
   */
  Priced cheapest(int[] needed, double[] operatorCosts) {
    int[] ranks = new int[states.size()];
    int[] choices = new int[states.size()];
    Arrays.fill(ranks, -1);
    PriorityQueue<Reached> queue = new PriorityQueue<>();
    for (int i = 0; i < goals.size(); i++) {
      queue.add(new Reached(0, goals.get(i), -1));
    }
    double first = Double.POSITIVE_INFINITY;
    for (int settled = 1; !queue.isEmpty(); settled++) {
      Reached next = queue.remove();
      if (ranks[next.state()] < 0) {
        ranks[next.state()] = next.choice() < 0 ? 0 : settled;
        choices[next.state()] = next.choice();
        first = next.state() == 0 ? next.cost() : first;
        for (int edge = lastInto.get(next.state()); edge >= 0; edge = previousInto.get(edge)) {
          int choice = edgeChoices.get(edge);
          if (--needed[choice] == 0 && ranks[owners.get(choice)] < 0) {
            queue.add(
                new Reached(
                    next.cost() + operatorCosts[operators.get(choice)],
                    owners.get(choice),
                    choice));
          }
        }
      }
    }
    return new Priced(new Distances(ranks, choices), first);
  }

  /** A state in a queue, the cheapest first. */
  record Reached(double cost, int state, int choice) implements Comparable<Reached> {
    @Override
    public int compareTo(Reached other) {
      return cost != other.cost
          ? Double.compare(cost, other.cost)
          : Integer.compare(choice, other.choice);
    }
  }

  Distances safeDistances(Budget budget) {
    return safeDistances(new int[owners.size()], budget);
  }

  /**
   * Bans choices that may lead where the goal is out of reach, until no more are found.
   *
   * @param needed is filled for the best case of the choices that are left
   */
  Distances safeDistances(int[] needed, Budget budget) {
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

  /**
   * The policy from the first state: by the worst case where the goal can be forced, else by the
   * best.
   */
  Solution extract(Distances worst, Distances best, GroundTask task, long[] relevant) {
    int[] stepOf = new int[states.size()];
    Arrays.fill(stepOf, SolutionRule.GOAL);
    Ints order = new Ints();
    if (worst.steps()[0] != 0) {
      stepOf[0] = 0;
      order.add(0);
    }
    List<SolutionRule> steps = new ArrayList<>();
    for (int head = 0; head < order.size(); head++) {
      int state = order.get(head);
      int choice = (worst.steps()[state] > 0 ? worst : best).choices()[state];
      int[] next = new int[outcomes(choice)];
      for (int i = 0; i < next.length; i++) {
        int target = target(choice, i);
        if (worst.steps()[target] != 0 && stepOf[target] == SolutionRule.GOAL) {
          stepOf[target] = order.size();
          order.add(target);
        }
        next[i] = stepOf[target];
      }
      Operator operator = task.operators().get(operators.get(choice));
      steps.add(new SolutionRule(states.get(state), relevant, operator, next));
    }
    return new Solution(steps, worst.steps()[0] >= 0);
  }
}
