package dev.kickabout.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Dead ends and their generalisation, on random maps with spares, keys and one-way roads. */
class RandomRoadsTest {
  private static final String DOMAIN =
      """
      (:types place tyre)
      (:predicates (at ?p - place) (road ?a ?b - place) (spiky ?a ?b - place) (fork ?a ?b ?c - place)
        (lies ?t - tyre ?p - place) (holds ?t - tyre) (free) (sound) (seen ?p - place))
      (:action drive :parameters (?a ?b - place) :precondition (and (at ?a) (road ?a ?b) (sound))
        :effect (and (not (at ?a)) (at ?b) (seen ?b)))
      (:action risk :parameters (?a ?b - place) :precondition (and (at ?a) (spiky ?a ?b) (sound))
        :effect (and (not (at ?a)) (at ?b) (seen ?b) (oneof (and) (not (sound)))))
      (:action slide :parameters (?a ?b ?c - place) :precondition (and (at ?a) (fork ?a ?b ?c) (sound))
        :effect (and (not (at ?a)) (oneof (at ?b) (at ?c))))
      (:action load :parameters (?t - tyre ?p - place) :precondition (and (at ?p) (lies ?t ?p) (free))
        :effect (and (holds ?t) (not (free)) (not (lies ?t ?p))))
      (:action drop :parameters (?t - tyre ?p - place) :precondition (and (at ?p) (holds ?t))
        :effect (and (not (holds ?t)) (free) (lies ?t ?p)))
      (:action mend :parameters (?t - tyre) :precondition (and (holds ?t) (not (sound)))
        :effect (oneof (and) (and (sound) (free) (not (holds ?t)))))
      """;

  @Test
  void learningDeadEndsNeverChangesTheVerdictOfListingAllStates() {
    int tasks = Integer.getInteger("planner.tasks", 3_000) / 10;
    int solved = 0;
    for (int seed = 0; seed < tasks; seed++) {
      Problem problem = roads(new SplittableRandom(seed));
      boolean strong = seed % 4 == 0;
      PlanResult listed = new Planner().withShortest(true).withStrong(strong).plan(problem);
      Optional<Policy> policy = Tasks.guided(problem, strong);
      assertThat(policy.isPresent())
          .as("seed %s", seed)
          .isEqualTo(listed instanceof PlanResult.Solved);
      if (policy.isPresent()) {
        assertThat(problem.validate(policy.get(), 100_000)).isInstanceOf(Validation.Valid.class);
        solved++;
      }
    }
    assertThat(solved).isBetween(tasks / 5, tasks * 4 / 5);
  }

  private static Problem roads(SplittableRandom random) {
    Supplier<String> place = () -> " l" + random.nextInt(7);
    StringBuilder text = new StringBuilder("(:objects l0 l1 l2 l3 l4 l5 l6 - place t0 t1 - tyre)");
    text.append("(:init (at l0) (free) (sound)");
    for (int i = 0; i < 21; i++) {
      String kind =
          List.of("(road", "(spiky", "(spiky", "(fork" + place.get()).get(random.nextInt(4));
      text.append(kind).append(place.get()).append(place.get()).append(')');
    }
    for (int tyre = 0; tyre < 2; tyre++) {
      text.append("(lies t" + tyre + place.get() + ")");
    }
    Problem problem = Tasks.task(DOMAIN, text + ") (:goal (and (at l6) (seen l5)))");
    return random.nextInt(3) > 0
        ? problem
        : problem.withGoal(Tasks.formula("at_l6 & O(at_l5 & !O(at_l4))"));
  }
}
