package dev.kickabout.lab.trial;

import dev.kickabout.match.SetPlayJudge;
import dev.kickabout.rules.RuleRecord;
import java.util.List;
import java.util.Objects;

/**
 * How a trial ended.
 *
 * @param falls how often the level went down
 * @param ownGoals those that the home side put into its own goal
 * @param failure why the trial counts for nobody, or empty
 * @param setPlays the home side's restarts that had one
 * @param asDrawn those of them that went as drawn
 */
public record TrialResult(
    String id,
    int home,
    int away,
    String level,
    int falls,
    int ownGoals,
    boolean achieved,
    double seconds,
    String failure,
    List<RuleTotal> homeRules,
    List<RuleTotal> awayRules,
    int setPlays,
    int asDrawn) {

  /** A line of a result log has no rules if it had none to count. */
  public TrialResult {
    homeRules = Objects.requireNonNullElse(homeRules, List.of());
    awayRules = Objects.requireNonNullElse(awayRules, List.of());
  }

  public TrialResult(
      String id,
      int home,
      int away,
      String level,
      int falls,
      int ownGoals,
      boolean achieved,
      double seconds,
      String failure) {
    this(
        id, home, away, level, falls, ownGoals, achieved, seconds, failure, List.of(), List.of(), 0,
        0);
  }

  public TrialResult judged(List<RuleRecord> ofHome, List<RuleRecord> ofAway) {
    return new TrialResult(
        id,
        home,
        away,
        level,
        falls,
        ownGoals,
        achieved,
        seconds,
        failure,
        RuleTotal.of(ofHome),
        RuleTotal.of(ofAway),
        setPlays,
        asDrawn);
  }

  TrialResult withSetPlays(List<SetPlayJudge.Attempt> attempts) {
    return new TrialResult(
        id,
        home,
        away,
        level,
        falls,
        ownGoals,
        achieved,
        seconds,
        failure,
        homeRules,
        awayRules,
        attempts.size(),
        (int) attempts.stream().filter(attempt -> attempt.departure().isEmpty()).count());
  }

  public static TrialResult failed(Trial trial, String failure) {
    return new TrialResult(trial.id(), 0, 0, "", 0, 0, false, 0, failure);
  }

  public boolean counts() {
    return failure.isEmpty();
  }
}
