package dev.kickabout.planner;

import java.nio.charset.StandardCharsets;

/** For {@code dev/fuzz/run}: a formula, then from the first {@code ;} on a map file. */
public final class FormulaFuzzer {
  private static final Problem WALK =
      Problem.parse(
          Domain.parse(
              """
              (define (domain walk) (:predicates (at ?p) (has_ball))
                (:action go :parameters (?from ?to) :precondition (at ?from)
                  :effect (and (not (at ?from)) (at ?to) (oneof (has_ball) (not (has_ball))))))
              """,
              "domain"),
          "(define (problem p) (:domain walk) (:objects a b a_b) (:init (at a)) (:goal (at b)))",
          "problem");

  private FormulaFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String[] parts = new String(input, StandardCharsets.UTF_8).split(";", 2);
    try {
      Formula formula = Formula.parse(parts[0], "goal", 1);
      PddlFuzzer.solve(WALK.withGoal(parts.length > 1 ? formula.mapped(parts[1], "map") : formula));
    } catch (PlannerInputException expected) {
      // A refusal is a right answer.
    }
  }
}
