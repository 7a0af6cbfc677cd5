package dev.kickabout.planner;

import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** For {@code dev/fuzz/run}: a domain, then a problem from the last {@code (define} on. */
public final class PddlFuzzer {
  private PddlFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    int cut = Math.max(0, text.lastIndexOf("(define"));
    try {
      solve(
          Problem.parse(
              Domain.parse(text.substring(0, cut), "domain"), text.substring(cut), "problem"));
    } catch (PlannerInputException expected) {
      // A refusal is a right answer.
    }
  }

  /** A policy that fails validation is a finding too. */
  static void solve(Problem problem) {
    if (new Planner().withTimeLimit(Duration.ofMillis(200)).plan(problem)
        instanceof PlanResult.Solved solved) {
      Validation check = problem.validate(Policy.parse(solved.policy().toJson(), "policy"), 2000);
      if (check instanceof Validation.Invalid) {
        throw new AssertionError(check);
      }
    }
  }
}
