package dev.kickabout.agent.internal.executive;

import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.planner.Atom;
import dev.kickabout.planner.Past;
import dev.kickabout.planner.Policy;
import dev.kickabout.planner.PolicyGraph;
import java.util.BitSet;
import java.util.Optional;

/** The executive's account of one cycle, for whoever watches. */
final class GoalExplanation {
  private GoalExplanation() {}

  static void explain(Goal goal, BitSet state, Past past, Optional<Policy> policy, Sketch sketch) {
    if (!sketch.watched()) {
      return;
    }
    sketch.explain(
        new Explanation.Formula(
            goal.compiled().parts(state, past).stream()
                .map(part -> new Explanation.Subformula(part.text(), part.depth(), part.holds()))
                .toList()));
    policy.ifPresent(followed -> sketch.explain(graph(followed, state, past)));
  }

  private static Explanation.Policy graph(Policy policy, BitSet state, Past past) {
    PolicyGraph graph = policy.graph();
    return new Explanation.Policy(
        graph.nodes().stream()
            .map(node -> node.action().map(Atom::toString).orElse("goal"))
            .toList(),
        graph.edges().stream()
            .map(edge -> new Explanation.Outcome(edge.from(), edge.to(), edge.label()))
            .toList(),
        policy.node(state, past).orElse(policy.size()));
  }
}
