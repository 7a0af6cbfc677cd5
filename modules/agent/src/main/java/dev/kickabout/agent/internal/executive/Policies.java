package dev.kickabout.agent.internal.executive;

import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.planner.Past;
import dev.kickabout.planner.PermissivePolicy;
import dev.kickabout.planner.PlanResult;
import dev.kickabout.planner.Policy;
import dev.kickabout.planner.Search;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One player's policies for one goal. It plans again only from a state that none of them covers.
 */
final class Policies {
  private static final int MOST_REMEMBERED = 10_000;

  private final Goal goal;
  private final List<Policy> found = new ArrayList<>();
  private final Map<Node, Answer> answers = new HashMap<>();
  private final Map<Node, List<PermissivePolicy.Permitted>> permitted = new HashMap<>();
  private PermissivePolicy permissive;
  private Optional<Pending> pending = Optional.empty();

  private record Node(BitSet state, Past past) {}

  private record Pending(Node from, Search search) {}

  /** A policy and its task, or the proof that there is neither. */
  record Answer(Optional<Policy> policy, Optional<Task> task) {}

  Policies(Goal goal) {
    this.goal = goal;
    this.permissive = goal.compiled().permissive();
  }

  /** Every action that leaves the goal within reach; absent while that is worked out. */
  Optional<List<PermissivePolicy.Permitted>> permitted(BitSet state, Past past, int budget) {
    Node node = new Node(state, past);
    Optional<List<PermissivePolicy.Permitted>> actions =
        Optional.ofNullable(permitted.get(node)).or(() -> permissive.at(state, past, budget));
    actions.ifPresent(settled -> permitted.put(node, settled));
    return actions;
  }

  /** Absent while the search, which gets {@code budget} more states, goes on. */
  Optional<Answer> at(BitSet state, Past past, int budget, Consumer<Policy> planned) {
    Node node = new Node(state, past);
    Answer known = answers.get(node);
    if (known != null) {
      return Optional.of(known);
    }
    if (answers.size() >= MOST_REMEMBERED) {
      answers.clear();
      found.clear();
      permitted.clear();
      permissive = goal.compiled().permissive();
    }
    Optional<Answer> answer =
        found.stream()
            .map(policy -> answer(policy, node))
            .filter(covered -> covered.task().isPresent())
            .findFirst()
            .or(() -> plan(node, budget, planned));
    answer.ifPresent(settled -> answers.put(node, settled));
    return answer;
  }

  private Optional<Answer> plan(Node node, int budget, Consumer<Policy> planned) {
    Pending work =
        pending
            .filter(begun -> begun.from().equals(node))
            .orElseGet(() -> new Pending(node, goal.compiled().search(node.state(), node.past())));
    Optional<PlanResult> result = work.search().resume(budget);
    pending = result.isEmpty() ? Optional.of(work) : Optional.empty();
    if (result.orElse(null) instanceof PlanResult.Solved solved) {
      Policy policy = solved.policy();
      found.add(0, policy);
      planned.accept(policy);
      return Optional.of(answer(policy, node));
    }
    return result.map(none -> new Answer(Optional.empty(), Optional.empty()));
  }

  private static Answer answer(Policy policy, Node node) {
    return new Answer(
        Optional.of(policy),
        policy
            .action(node.state(), node.past())
            .map(action -> new Task(action.name(), action.arguments())));
  }
}
