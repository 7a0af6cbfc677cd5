package dev.kickabout.planner;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.LimitReached;
import dev.kickabout.planner.internal.ground.Instance;
import dev.kickabout.planner.internal.pddl.ActionCosts;
import dev.kickabout.planner.internal.policy.RuleTable;
import dev.kickabout.planner.internal.search.CheapestSearch;
import dev.kickabout.planner.internal.search.Courses;
import dev.kickabout.planner.internal.search.Portfolio;
import dev.kickabout.planner.internal.search.Solution;
import dev.kickabout.planner.internal.task.GroundTask;
import dev.kickabout.planner.internal.task.Operator;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * Finds a policy for a problem, or proves that there is none. Immutable; it plans on the caller's
 * thread, and gives up if that is interrupted. The same problem always gives the same policy.
 *
 * <pre>{@code
 * Problem problem = Problem.parse(Domain.parse(domainText, "d.pddl"), problemText, "p.pddl")
 *     .withGoal(Formula.parse("O(at_a) & scored", "goal", 0));
 * if (new Planner().plan(problem) instanceof PlanResult.Solved solved) {
 *   Follower follower = solved.policy().follower();
 * }
 * }</pre>
 */
public final class Planner {
  private final long nanos;
  private final long bytes;
  private final Consumer<String> progress;
  private final boolean strong;
  private final boolean shortest;

  /** A planner that accepts cycles, and is limited only by the heap. */
  public Planner() {
    this(Long.MAX_VALUE, Long.MAX_VALUE, line -> {}, false, false);
  }

  private Planner(
      long nanos, long bytes, Consumer<String> progress, boolean strong, boolean shortest) {
    this.nanos = nanos;
    this.bytes = bytes;
    this.progress = progress;
    this.strong = strong;
    this.shortest = shortest;
  }

  /** Limits the time of each call of {@link #plan}, grounding included. */
  public Planner withTimeLimit(Duration limit) {
    return new Planner(TimeUnit.NANOSECONDS.convert(limit), bytes, progress, strong, shortest);
  }

  /** Gives up before the whole heap, with whatever else is on it, holds so many bytes. */
  public Planner withMemoryLimit(long limit) {
    return new Planner(nanos, limit, progress, strong, shortest);
  }

  /** Reports what is going on, as a line of text every two seconds. */
  public Planner withProgress(Consumer<String> listener) {
    return new Planner(nanos, bytes, listener, strong, shortest);
  }

  /** Whether to accept only policies without cycles. */
  public Planner withStrong(boolean required) {
    return new Planner(nanos, bytes, progress, required, shortest);
  }

  /**
   * Whether to insist on the fewest steps, or with action costs the least cost. That lists states.
   */
  public Planner withShortest(boolean required) {
    return new Planner(nanos, bytes, progress, strong, required);
  }

  public PlanResult plan(Problem problem) {
    Budget budget = new Budget(nanos, bytes, progress);
    try {
      return solve(problem.ground(budget), problem.costs(), budget);
    } catch (LimitReached limit) {
      return gaveUp(limit);
    } catch (OutOfMemoryError full) {
      return gaveUp(budget.outOfMemory());
    }
  }

  private PlanResult solve(Instance instance, ActionCosts costs, Budget budget) {
    Optional<Solution> found = search(instance, costs, budget);
    if (found.isEmpty()) {
      return new PlanResult.Unsolvable(budget.states());
    }
    GroundTask task = instance.task();
    Solution solution = found.get();
    Policy policy =
        new Policy(RuleTable.of(instance.origin(), task, instance.firstPast(), solution));
    Optional<List<Operator>> plan =
        Courses.plan(solution, task.circuit(), instance.initial(), budget);
    boolean stated = costs.areStated();
    ToDoubleFunction<Operator> price =
        operator -> stated ? costs.of(operator.schema(), operator.arguments()) : 1;
    OptionalDouble cost = OptionalDouble.empty();
    if (plan.isPresent()) {
      cost = total(plan.get(), price);
    } else if (shortest && solution.strong()) {
      cost = OptionalDouble.of(Courses.worstCost(solution, price));
    }
    return new PlanResult.Solved(
        policy, plan.map(run -> run.stream().map(task::nameOf).toList()), cost);
  }

  private Optional<Solution> search(Instance instance, ActionCosts costs, Budget budget) {
    GroundTask task = instance.task();
    if (shortest && costs.areStated()) {
      double[] prices =
          task.operators().stream()
              .mapToDouble(operator -> costs.of(operator.schema(), operator.arguments()))
              .toArray();
      return new CheapestSearch(task, instance.initial(), prices, budget).solve(strong);
    }
    Portfolio portfolio = new Portfolio(task, instance.initial(), strong, budget);
    return shortest ? portfolio.shortest() : portfolio.any();
  }

  private static OptionalDouble total(List<Operator> plan, ToDoubleFunction<Operator> price) {
    try {
      return OptionalDouble.of(plan.stream().mapToDouble(price).sum());
    } catch (PlannerInputException unpriced) {
      // The plan is good whatever it costs, and nobody asked for the cheapest.
      return OptionalDouble.empty();
    }
  }

  private static PlanResult gaveUp(LimitReached reached) {
    return new PlanResult.GaveUp(reached.limit(), reached.reason());
  }
}
