package dev.kickabout.planner.internal.check;

import dev.kickabout.planner.Validation;
import dev.kickabout.planner.internal.policy.RuleBook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;

/** Checks seeded random runs, and every outcome that branches off them, for one step. */
final class Sampler {
  static final String TRAPPED = "the policy can never reach the goal from the last state";
  static final String LOOPS = "the policy claims to be strong, but this run repeats a state";

  private static final long SEED = 1;
  private static final int STEPS_PER_RULE = 20;

  private final Referee referee;
  private final RuleBook book;
  private final int mostSteps;
  private final SplittableRandom random = new SplittableRandom(SEED);
  private long steps;

  Sampler(Referee referee, RuleBook book, int mostSteps) {
    this.referee = referee;
    this.book = book;
    this.mostSteps = mostSteps;
  }

  Validation check(Referee.Situation first) {
    int runs = 0;
    do {
      Optional<Validation> failure = run(first);
      if (failure.isPresent()) {
        return failure.get();
      }
      runs++;
    } while (steps < mostSteps);
    return new Validation.Sampled(runs, steps);
  }

  private Optional<Validation> run(Referee.Situation first) {
    List<Referee.Situation> run = new ArrayList<>(List.of(first));
    Set<Referee.Situation> visited = new HashSet<>(run);
    Referee.Turn turn = referee.play(first);
    while (!turn.next().isEmpty() && run.size() <= STEPS_PER_RULE * (book.rules().size() + 1)) {
      List<Referee.Situation> next = turn.next();
      int chosen = random.nextInt(next.size());
      for (int i = 0; i < next.size(); i++) {
        steps++;
        Referee.Turn branch = referee.play(next.get(i));
        boolean loops = book.strong() && visited.contains(next.get(i));
        if (branch.fault().isPresent() || loops) {
          run.add(next.get(i));
          return Optional.of(referee.failure(branch.fault().orElse(LOOPS), run));
        }
        turn = i == chosen ? branch : turn;
      }
      run.add(next.get(chosen));
      visited.add(next.get(chosen));
    }
    return isTrapped(run.get(run.size() - 1))
        ? Optional.of(referee.failure(TRAPPED, run))
        : Optional.empty();
  }

  /** A long run may just be unlucky, so it counts only if nothing that it leads to is the goal. */
  private boolean isTrapped(Referee.Situation last) {
    Set<Referee.Situation> seen = new HashSet<>(List.of(last));
    PriorityQueue<Referee.Turn> open =
        new PriorityQueue<>(Comparator.comparingInt(Referee.Turn::rule));
    open.add(referee.play(last));
    while (!open.isEmpty()) {
      Referee.Turn turn = open.remove();
      if ((turn.next().isEmpty() && turn.fault().isEmpty()) || seen.size() > mostSteps) {
        return false;
      }
      for (Referee.Situation next : turn.next()) {
        if (seen.add(next)) {
          steps++;
          open.add(referee.play(next));
        }
      }
    }
    return true;
  }
}
