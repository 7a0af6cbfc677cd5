package dev.kickabout.lab.tuning;

import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.lab.drill.Drill;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Plays candidates on common seeds, and says what each result is worth to the candidate. */
record Fitness(Tuning tuning, JobInputs inputs, ResultCache resultCache) {
  /** A rout says little more than a clear win, and would drown the other matches. */
  private static final int MOST_LEAD = 4;

  private static final double SLOW_SECONDS = 180;

  /**
   * For each candidate's parameters, the worth of each of its matches.
   *
   * @param firstSeed of a run of {@code matches} seeds that nothing else uses
   */
  List<double[]> of(List<String> candidates, long firstSeed, int matches) {
    List<Trial> trials = new ArrayList<>();
    for (String parameters : candidates) {
      int candidate = trials.size() / matches;
      IntStream.range(0, matches)
          .forEach(number -> trials.add(trial(candidate, parameters, firstSeed, number)));
    }
    List<TrialResult> results = resultCache.play(trials);
    return IntStream.range(0, candidates.size())
        .mapToObj(
            candidate ->
                IntStream.range(0, matches)
                    .mapToDouble(number -> worth(results.get(candidate * matches + number), number))
                    .toArray())
        .toList();
  }

  /**
   * The id holds the parameters' hash, so that a stored result is never taken for another
   * candidate's.
   */
  private Trial trial(int candidate, String parameters, long firstSeed, int number) {
    Competitor ours = new Competitor(tuning.team(), parameters);
    Competitor theirs =
        Competitor.of(
            tuning.against().get(number / 2 / tuning.scenes().size() % tuning.against().size()));
    long seed = firstSeed + (isContested(number) ? number / 2 : number);
    String id =
        firstSeed
            + "-"
            + candidate
            + "-"
            + Integer.toHexString(parameters.hashCode())
            + "-"
            + number;
    return new Trial(
        id,
        Drill.sceneFor(scene(number), seed),
        isAway(number) ? theirs : ours,
        isAway(number) ? ours : theirs,
        seed,
        tuning.seconds(),
        1);
  }

  /**
   * One of the result's runs on unseen seeds, with a command that names the tuned playbook's
   * folder.
   */
  TuningResult.Check check(String parameters, int number, double worth, Path folder) {
    Trial played = trial(0, parameters, tuning.seed(), number);
    Competitor tuned = Competitor.of(folder.toString());
    Trial named =
        new Trial(
            played.id(),
            played.scene(),
            isAway(number) ? played.home() : tuned,
            isAway(number) ? tuned : played.away(),
            played.seed(),
            played.seconds(),
            played.noise());
    return new TuningResult.Check(named, isContested(number), worth);
  }

  private String scene(int number) {
    return tuning.scenes().get(number / 2 % tuning.scenes().size());
  }

  boolean isContested(int number) {
    return !scene(number).equals(Drill.GENERATED) && inputs.scene(scene(number)).hasOpponents();
  }

  private boolean isAway(int number) {
    return isContested(number) && number % 2 == 1;
  }

  /** A match is worth its goal difference; a drill 1 if passed at once, down to 0 if not at all. */
  private double worth(TrialResult result, int number) {
    if (!result.counts()) {
      return -MOST_LEAD;
    }
    if (isContested(number)) {
      return Scalars.clamp(
          (result.home() - result.away()) * (isAway(number) ? -1 : 1), -MOST_LEAD, MOST_LEAD);
    }
    return result.achieved() && result.away() == 0
        ? 1 - Math.min(1, result.seconds() / SLOW_SECONDS) / 2
        : 0;
  }
}
