package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.task.Bits;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Finds a strong-cyclic policy, or proves that there is none, after PRP (Muise, McIlraith and Beck
 * 2012): plan a lucky run, then plan again for each outcome that no rule covers. A dead end removes
 * only the rules that relied on the action which risked it.
 *
 * <p>It ends because dead ends only accumulate, and between two of them each rule can only ask for
 * more of its own state and depends only on older rules for its way to the goal.
 */
final class CyclicSearch {
  private static final int REJOINING_EVALUATIONS = 30;

  private static final int FIRST_TURN_EVALUATIONS = 200;

  private final SearchSpace space;
  private final Controller controller;
  private final Agenda agenda;

  /** Grows whenever the agenda fails, so that it wastes little on tasks that it does not suit. */
  private int firstTurn = FIRST_TURN_EVALUATIONS;

  private int sweeps;
  private int plans;

  CyclicSearch(SearchSpace space) {
    this.space = space;
    this.controller = new Controller(space.task(), space.budget());
    this.agenda = new Agenda(space, controller);
  }

  Optional<Solution> solve() {
    space.budget().describe(this::progress);
    while (true) {
      Controller.Node root = controller.match(space.initial());
      if (root == null && !planFrom(space.initial())) {
        return Optional.empty();
      }
      if (root != null && sweep(root)) {
        return Optional.of(Ranking.of(root, space.task()));
      }
    }
  }

  private String progress() {
    return "searching (%s plans, %s rules, %s dead ends)"
        .formatted(plans, controller.size(), space.deadEnds().size());
  }

  /** Links the open outcomes that the root leads to; true if there were none. */
  private boolean sweep(Controller.Node root) {
    sweeps++;
    boolean closed = true;
    Deque<Controller.Node> open = new ArrayDeque<>();
    pushRun(root, open);
    while (!open.isEmpty()) {
      Controller.Node node = open.pop();
      space.budget().spend(10);
      for (int outcome = 0; outcome < node.links.length; outcome++) {
        while (!node.removed && node.links[outcome] == null) {
          closed = false;
          handle(node, outcome);
        }
        if (node.removed) {
          return false;
        }
        pushRun(node.next(outcome), open);
      }
    }
    return closed;
  }

  /** Rules near the goal come first, so that they have made their demands before others link. */
  private void pushRun(Controller.Node first, Deque<Controller.Node> open) {
    Controller.Node node = first;
    while (!node.isGoal() && node.mark != sweeps) {
      node.mark = sweeps;
      open.push(node);
      node = node.next(node.lucky);
    }
  }

  private void handle(Controller.Node node, int outcome) {
    long[] arrival = controller.arrival(node, outcome);
    if (space.deadEnds().contains(arrival)
        || !(controller.covers(arrival) || rejoin(arrival, node) || planFrom(arrival))) {
      space.deadEnds().distrust(node.operator);
      controller.remove(node);
    } else {
      controller.link(node, outcome, Objects.requireNonNull(controller.match(arrival)));
    }
  }

  /** Tries briefly to get to where the lucky outcome would have led, which is usually near. */
  private boolean rejoin(long[] state, Controller.Node node) {
    Controller.Node wanted = node.next(node.lucky);
    Ints targets = new Ints();
    for (int literal : Bits.literalsIn(wanted.state, wanted.mask)) {
      if (space.deadEnds().tracks(literal)) {
        targets.add(literal);
      }
    }
    WeakSearch search = new WeakSearch(space, controller, state, targets.toArray(), false);
    if (search.run(REJOINING_EVALUATIONS) != WeakSearch.Status.FOUND) {
      return false;
    }
    commit(search.moves());
    return true;
  }

  /**
   * Lets the complete search and the agenda take turns of growing length. False if the state is a
   * dead end, which is then remembered.
   */
  private boolean planFrom(long[] state) {
    WeakSearch search = new WeakSearch(space, controller, state, space.goal(), false);
    int turn = firstTurn;
    while (search.run(turn) == WeakSearch.Status.UNFINISHED) {
      Optional<List<WeakPlanStep>> run = agenda.run(state, turn);
      if (run.isPresent()) {
        commit(run.get());
        return true;
      }
      turn = (int) Math.min(4L * turn, Integer.MAX_VALUE);
      firstTurn = turn;
    }
    if (search.run(turn) == WeakSearch.Status.FOUND) {
      commit(search.moves());
      return true;
    }
    if (!Arrays.equals(state, space.initial()) && !space.deadEnds().learn(state)) {
      search.condemn();
    }
    return false;
  }

  /** Adds a run to the controller, from its end backwards. */
  private void commit(List<WeakPlanStep> run) {
    plans++;
    Controller.Node next = null;
    for (int i = run.size() - 1; i >= 0; i--) {
      WeakPlanStep move = run.get(i);
      if (next == null) {
        next = controller.match(space.successor(move.state(), move.operator(), move.outcome()));
      }
      // Where a later rule fits already, the steps in between were a detour.
      Controller.Node known = controller.match(move.state());
      next =
          known != null
              ? known
              : controller.add(
                  move.state(), move.operator(), move.outcome(), Objects.requireNonNull(next));
    }
  }
}
