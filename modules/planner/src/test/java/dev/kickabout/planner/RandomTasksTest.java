package dev.kickabout.planner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.planner.internal.policy.PolicyRule;
import dev.kickabout.planner.internal.policy.RuleTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every search, the compiler and the validator against brute force, on seeded random tasks. */
class RandomTasksTest {
  private static final int TASKS = Integer.getInteger("planner.tasks", 3_000);

  @Test
  void everySearchGivesTheVerdictOfBruteForce() {
    Map<String, Integer> kinds = new TreeMap<>();
    for (int seed = 0; seed < TASKS; seed++) {
      RandomTask task = new RandomTask(seed);
      BruteForce truth = new BruteForce(task);
      Problem problem = task.problem();
      int longest = truth.longestRun();
      boolean cyclic = truth.hasCyclicPolicy();
      check(seed, problem, Tasks.guided(problem, false), cyclic);
      check(seed, problem, Tasks.guided(problem, true), longest != BruteForce.NONE)
          .ifPresent(valid -> assertThat(valid.longestRun()).isPresent());
      check(seed, problem, shortest(problem), cyclic)
          .ifPresent(
              valid -> assertThat(valid.longestRun().orElse(BruteForce.NONE)).isEqualTo(longest));
      kinds.merge(
          longest > 1 ? "strong" : longest >= 0 ? "trivial" : cyclic ? "cyclic" : "none",
          1,
          Integer::sum);
    }
    assertThat(kinds)
        .hasSize(4)
        .allSatisfy((kind, count) -> assertThat(count).isGreaterThan(TASKS / 40));
  }

  @Test
  void compiledTasksKeepTheirVerdict() {
    for (int seed = 0; seed < TASKS / 5; seed++) {
      RandomTask task = new RandomTask(seed);
      for (Problem.Encoding encoding : Problem.Encoding.values()) {
        Problem.Pddl pddl = task.problem().compile(encoding);
        Problem plain = Problem.parse(Domain.parse(pddl.domain(), "d"), pddl.problem(), "p");
        check(seed, plain, Tasks.guided(plain, false), new BruteForce(task).hasCyclicPolicy());
      }
    }
  }

  @Test
  void aFollowerSaysDoneExactlyWhenTheFormulaHoldsOnTheWholeTrace() {
    for (int seed = 0; seed < TASKS / 3; seed++) {
      RandomTask task = new RandomTask(seed);
      Optional<Policy> policy = Tasks.guided(task.problem(), false);
      if (policy.isPresent()) {
        play(
            task,
            Policy.parse(policy.get().toJson(), "saved").follower(),
            new SplittableRandom(seed));
      }
    }
  }

  private static void play(RandomTask task, Follower follower, SplittableRandom random) {
    List<Integer> trace = new ArrayList<>(List.of(task.initial));
    while (trace.size() < 12) {
      int state = trace.get(trace.size() - 1);
      Follower.Advice advice =
          follower.step(
              IntStream.range(0, task.atoms)
                  .filter(atom -> (state >> atom & 1) == 1)
                  .mapToObj(atom -> Atom.of("p" + atom))
                  .toList());
      if (task.goal.holds(trace, trace.size() - 1)) {
        assertThat(advice).isInstanceOf(Follower.Advice.Done.class);
        return;
      }
      String action = ((Follower.Advice.Act) advice).action().name();
      List<Integer> outcomes = task.outcomes(state, Integer.parseInt(action.substring(1)));
      trace.add(outcomes.get(random.nextInt(outcomes.size())));
    }
  }

  /** Each rule of a shortest policy is the only one for some state, so none can be spared. */
  @Test
  void theValidatorRejectsAPolicyWithAnyRuleTakenOutOrSpoilt() {
    int damaged = 0;
    for (int seed = 0; seed < TASKS / 3; seed++) {
      Problem problem = new RandomTask(seed).problem();
      RuleTable book = shortest(problem).map(Policy::book).orElse(null);
      if (book != null && !book.rules().isEmpty()) {
        int index = seed % book.rules().size();
        List<PolicyRule> rules = new ArrayList<>(book.rules());
        PolicyRule rule = rules.remove(index);
        if (seed % 2 == 0) {
          rules.add(index, new PolicyRule(rule.condition(), Atom.of("other"), 0, List.of()));
        }
        Policy policy =
            new Policy(
                new RuleTable(book.origin(), book.circuit(), book.firstPast(), rules, false));
        assertThat(problem.validate(policy, 10_000))
            .as("seed %s", seed)
            .isInstanceOf(Validation.Invalid.class);
        damaged++;
      }
    }
    assertThat(damaged).isGreaterThan(100);
  }

  private static Optional<Policy> shortest(Problem problem) {
    return new Planner().withShortest(true).plan(problem) instanceof PlanResult.Solved solved
        ? Optional.of(solved.policy())
        : Optional.empty();
  }

  private static Optional<Validation.Valid> check(
      int seed, Problem problem, Optional<Policy> policy, boolean exists) {
    assertThat(policy.isPresent()).as("seed %s", seed).isEqualTo(exists);
    Optional<Validation> validation = policy.map(found -> problem.validate(found, 100_000));
    validation.ifPresent(
        found -> assertThat(found).as("seed %s", seed).isInstanceOf(Validation.Valid.class));
    return validation.map(Validation.Valid.class::cast);
  }
}
