package dev.kickabout.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostsTest {
  private static final int PLACES = 6;

  /** An action from one place that ends on either of two, which may be the same. */
  private record Road(int from, int one, int other, int cost) {}

  private static Problem problem(String domain, String problem) {
    return Problem.parse(Domain.parse(domain, "d.pddl"), problem, "p.pddl");
  }

  private static Problem roads(List<Road> roads) {
    String facts =
        roads.stream()
            .map(
                road -> {
                  String ends = " p" + road.from() + " p" + road.one() + " p" + road.other() + ")";
                  return "(road" + ends + " (= (length" + ends + " " + road.cost() + ")";
                })
            .collect(Collectors.joining(" "));
    return problem(
        """
        (define (domain roads) (:predicates (at ?a) (road ?a ?b ?c)) (:functions (total-cost) (length ?a ?b ?c))
          (:action go :parameters (?a ?b ?c) :precondition (and (at ?a) (road ?a ?b ?c))
            :effect (and (not (at ?a)) (oneof (at ?b) (at ?c)) (increase (total-cost) (length ?a ?b ?c)))))
        """,
        "(define (problem p) (:domain roads) (:objects p0 p1 p2 p3 p4 p5) (:init (at p0) "
            + facts
            + ") (:goal (at p5)) (:metric minimize (total-cost)))");
  }

  @Property(tries = 400, seed = "23")
  void theCheapestPolicyAgreesWithValueIteration(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Map<List<Integer>, Road> roads = new LinkedHashMap<>();
    for (int count = random.nextInt(4, 22); count > 0; count--) {
      int one = random.nextInt(PLACES);
      Road road =
          new Road(
              random.nextInt(PLACES),
              one,
              random.nextBoolean() ? one : random.nextInt(PLACES),
              random.nextInt(4) * random.nextInt(9));
      roads.put(List.of(road.from(), road.one(), road.other()), road);
    }
    double[] worst = new double[PLACES];
    Arrays.fill(worst, 0, PLACES - 1, Double.POSITIVE_INFINITY);
    for (int round = 0; round < PLACES; round++) {
      roads
          .values()
          .forEach(
              road ->
                  worst[road.from()] =
                      Math.min(
                          worst[road.from()],
                          road.cost() + Math.max(worst[road.one()], worst[road.other()])));
    }
    Problem problem = roads(List.copyOf(roads.values()));

    PlanResult cheapest = new Planner().withShortest(true).plan(problem);

    assertThat(cheapest).hasSameClassAs(new Planner().plan(problem));
    assertThat(
            new Planner().withShortest(true).withStrong(true).plan(problem)
                instanceof PlanResult.Solved)
        .isEqualTo(Double.isFinite(worst[0]));
    if (cheapest instanceof PlanResult.Solved solved) {
      assertThat(solved.cost().orElse(Double.POSITIVE_INFINITY)).isEqualTo(worst[0]);
      assertThat(problem.validate(solved.policy(), 100)).isInstanceOf(Validation.Valid.class);
    }
  }

  @Test
  void twoCheapStepsBeatADearOne() {
    Problem problem =
        roads(List.of(new Road(0, 5, 5, 100), new Road(0, 1, 1, 1), new Road(1, 5, 5, 1)));

    PlanResult.Solved solved = (PlanResult.Solved) new Planner().withShortest(true).plan(problem);

    assertThat(solved.plan().orElseThrow())
        .map(Atom::toString)
        .containsExactly("(go p0 p1 p1)", "(go p1 p5 p5)");
    assertThat(solved.cost()).hasValue(2);
    assertThat(problem.notes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      (increase (total-cost) -1) # is no number from 0 up
      (increase (total-cost) (fee)) # the cost (fee) has no value
      (increase (total-cost) (+ 1 2)) # the cost '(+ 1 2)' has no value
      (when (not (done)) (increase (total-cost) 1)) # inside 'when' or 'oneof'
      """)
  void aCostThatIsNoFixedNumberStopsOnlyTheSearchForTheCheapest(String cost, String cause) {
    Problem problem =
        problem(
            "(define (domain d) (:predicates (done)) (:action a :effect (and (done) "
                + cost
                + ")))",
            "(define (problem p) (:domain d) (:goal (done)))");

    assertThat(((PlanResult.Solved) new Planner().plan(problem)).cost()).isEmpty();
    assertThatThrownBy(() -> new Planner().withShortest(true).plan(problem))
        .isInstanceOf(PlannerInputException.class)
        .hasMessageContaining(cause);
  }
}
