package dev.kickabout.planner;

import static dev.kickabout.planner.Tasks.formula;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OpenTaskTest {
  private final Domain domain =
      Tasks.domain(
          """
          (:types place) (:predicates (at ?p - place) (next ?a ?b - place) (open) (scored))
          (:action try :precondition (open) :effect (oneof (scored) (and)))
          (:action run :parameters (?a ?b - place) :precondition (and (at ?a) (next ?a ?b))
            :effect (and (not (at ?a)) (at ?b)))
          (:action walk :parameters (?a ?b - place) :precondition (and (at ?a) (next ?a ?b))
            :effect (and (not (at ?a)) (at ?b)))
          (:action tap :parameters (?a - place) :precondition (and (at ?a) (next ?a ?a)) :effect (scored))
          """);
  private final OpenTask task =
      OpenTask.ground(
          domain,
          Map.of("a", "place", "b", "place"),
          Set.of(Atom.parse("(next a b)"), Atom.parse("(next b b)")),
          Set.of("at", "open", "scored"));
  private final TemporalGoal goal = task.goal(formula("O(at a) & scored"));

  @Test
  void aLongerSureWayBeatsAGambleAndTiesGoToTheFirstAction() {
    Policy policy = plan(state("at a", "open"), goal.start());
    assertThat(policy.action(state("at a", "open"), goal.start())).contains(Atom.parse("run a b"));
    assertThat(policy.isStrong()).isTrue();
    assertThat(policy.graph().edges().get(0))
        .isEqualTo(new PolicyGraph.Edge(0, 1, "(at b), not (at a)"));
    assertThat(policy.node(state("at b"), goal.start())).isEmpty();
  }

  @Test
  void thePastDecidesWhatIsPossible() {
    Past visited = goal.after(state("at a"), goal.start());
    assertThat(goal.search(state("open"), goal.start()).resume(100))
        .containsInstanceOf(PlanResult.Unsolvable.class);
    assertThat(plan(state("open"), visited).isStrong()).isFalse();
    assertThat(goal.holds(state("scored"), visited)).isTrue();
    assertThat(goal.parts(state(), visited))
        .containsExactly(
            new TemporalGoal.Part("O(at a) & scored", 0, false),
            new TemporalGoal.Part("O(at a)", 1, true),
            new TemporalGoal.Part("(at a)", 2, false),
            new TemporalGoal.Part("scored", 1, false));
  }

  @Test
  void aSearchResumedStateByStateGivesTheSamePolicy() {
    Search search = goal.search(state("at a"), goal.start());
    Optional<PlanResult> result = search.resume(1);
    assertThat(result).isEmpty();
    while (result.isEmpty()) {
      result = search.resume(1);
    }
    assertThat(((PlanResult.Solved) result.get()).policy().toJson())
        .isEqualTo(plan(state("at a"), goal.start()).toJson());
  }

  @Test
  void thePlannerReproducesAReplanFromTheProblemTextAndHistory() {
    Problem problem =
        Problem.parse(domain, task.problemText(state("at b", "open")), "p")
            .withGoal(goal.formula())
            .withHistory("{\"state\": [\"(at a)\"]}", "history");
    Policy replan = plan(state("at b", "open"), goal.after(state("at a"), goal.start()));
    assertThat(Tasks.solve(problem).graph()).isEqualTo(replan.graph());
  }

  @Test
  void outcomesAreThoseOfTheDomain() {
    assertThat(task.outcomes(state("open"), Atom.of("try")))
        .containsExactly(state("open", "scored"), state("open"));
    assertThat(task.outcomes(state(), Atom.of("try"))).isEmpty();
  }

  private Policy plan(BitSet state, Past past) {
    return ((PlanResult.Solved) goal.search(state, past).resume(1_000).orElseThrow()).policy();
  }

  private BitSet state(String... atoms) {
    BitSet state = new BitSet();
    Arrays.stream(atoms).forEach(atom -> state.set(task.atoms().indexOf(Atom.parse(atom))));
    return state;
  }
}
