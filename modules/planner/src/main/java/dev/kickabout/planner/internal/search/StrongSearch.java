package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Ints;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Finds a policy without cycles, or proves that there is none, by depth-first passes.
 *
 * <p>A pass visits each state once, and counts a state that it has met but not solved as lost.
 * Solved states become rules over partial states, and last from pass to pass. If a pass solves
 * nothing, every action in the states that it met can lead back among them, so all are lost.
 */
final class StrongSearch {
  private final SearchSpace space;
  private final Controller solved;
  private StateTable met = new StateTable();

  /** A state, and the operators left to try in it, most promising first. */
  private record Frame(long[] state, Ints operators) {}

  StrongSearch(SearchSpace space) {
    this.space = space;
    this.solved = new Controller(space.task(), space.budget());
  }

  Optional<Solution> solve() {
    space.budget().describe(this::progress);
    for (int before = -1; before < solved.size(); ) {
      before = solved.size();
      pass();
      Controller.Node root = solved.match(space.initial());
      if (root != null) {
        return Optional.of(Ranking.of(root, space.task()));
      }
    }
    return Optional.empty();
  }

  private String progress() {
    return "searching without cycles (%s states, %s rules)".formatted(met.size(), solved.size());
  }

  private void pass() {
    met = new StateTable();
    Deque<Frame> path = new ArrayDeque<>();
    path.push(enter(space.initial()));
    while (!path.isEmpty()) {
      Frame frame = path.element();
      if (frame.operators.isEmpty() || solved.covers(frame.state)) {
        path.pop();
        continue;
      }
      int operator = frame.operators.get(frame.operators.size() - 1);
      List<long[]> open = unsolvedOutcomes(frame.state, operator);
      if (open.isEmpty()) {
        addRule(frame.state, operator);
      } else if (open.stream().anyMatch(met::contains)) {
        frame.operators.pop();
      } else {
        path.push(enter(open.get(0)));
      }
    }
  }

  private List<long[]> unsolvedOutcomes(long[] state, int operator) {
    List<long[]> open = new ArrayList<>();
    for (int i = 0; i < space.operator(operator).outcomes().length; i++) {
      long[] next = space.successor(state, operator, i);
      if (!solved.covers(next)) {
        open.add(next);
      }
    }
    return open;
  }

  private Frame enter(long[] state) {
    met.add(state);
    space.budget().countState();
    LongHeap worstFirst = new LongHeap();
    for (int operator : space.applicable().in(state)) {
      int estimate = worstEstimate(state, operator);
      if (estimate != RelaxedPlanner.UNREACHABLE) {
        worstFirst.add(-((long) estimate << Integer.SIZE | operator));
      }
    }
    Ints operators = new Ints();
    while (!worstFirst.isEmpty()) {
      operators.add((int) -worstFirst.poll());
    }
    return new Frame(state, operators);
  }

  private int worstEstimate(long[] state, int operator) {
    int worst = 0;
    for (long[] next : unsolvedOutcomes(state, operator)) {
      boolean lost = met.contains(next) || space.deadEnds().contains(next);
      RelaxedPlanner.Plan plan = lost ? null : space.deadEnds().relaxedPlan(next, space.goal());
      if (plan == null) {
        return RelaxedPlanner.UNREACHABLE;
      }
      worst = Math.max(worst, plan.cost() + 1);
    }
    return worst;
  }

  private void addRule(long[] state, int operator) {
    List<Controller.Node> next = new ArrayList<>();
    for (int i = 0; i < space.operator(operator).outcomes().length; i++) {
      next.add(Objects.requireNonNull(solved.match(space.successor(state, operator, i))));
    }
    Controller.Node node = solved.add(state, operator, 0, next.get(0));
    for (int i = 1; i < next.size(); i++) {
      solved.link(node, i, next.get(i));
    }
  }
}
