package dev.kickabout.lab.drill;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.lab.statistics.Estimate;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.RuleTotal;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Every playbook in every scene, on the same run of seeds.
 *
 * @param level the level that a run must end at, in place of any that the scene names
 */
public record Drill(
    List<String> teams,
    List<String> scenes,
    String opponent,
    long firstSeed,
    int seeds,
    double seconds,
    double noise,
    Optional<String> level,
    List<String> rules) {

  /** As a scene's name: a new generated scene for each seed, which knows its right level. */
  public static final String GENERATED = "generated";

  /**
   * How one playbook did in one scene. Alone, a run passes if it ends at the right level with its
   * goal achieved and no own goal; in a match, if it wins. Either way it must break no rule.
   *
   * @param hadGoal the runs whose right level has a goal to achieve
   * @param ownGoals the runs with an own goal
   * @param fell the runs in which the level went down
   * @param setPlays our restarts that had a set play, of which {@code asDrawn} went as drawn
   */
  public record Score(
      String team,
      String scene,
      int runs,
      int passed,
      Estimate passRate,
      int rightLevel,
      int hadGoal,
      int achieved,
      int ownGoals,
      int fell,
      double meanSeconds,
      int setPlays,
      int asDrawn,
      int goalsFor,
      int goalsAgainst,
      List<Failure> failures,
      List<RuleTotal> rules,
      @JsonIgnore List<Run> played) {}

  /** A run that did not pass, and the command that shows it. */
  public record Failure(long seed, String cause, String command) {}

  /** One seed of one playbook in one scene. */
  public record Run(
      Trial trial,
      TrialResult result,
      Optional<String> rightLevel,
      boolean contested,
      boolean opposed,
      boolean hasGoal) {
    boolean atRightLevel() {
      return rightLevel.orElse(result.level()).equals(result.level());
    }

    Optional<String> fault() {
      if (!result.counts()) {
        return Optional.of(result.failure());
      }
      if (!atRightLevel()) {
        return Optional.of("ended at " + result.level() + ", not " + rightLevel.orElseThrow());
      }
      Optional<RuleTotal> broken =
          result.homeRules().stream().filter(rule -> rule.broken() > 0).findFirst();
      if (broken.isPresent()) {
        return Optional.of("broke " + broken.get().rule());
      }
      if (contested) {
        return result.home() > result.away()
            ? Optional.empty()
            : Optional.of("ended " + result.home() + "-" + result.away());
      }
      if (result.ownGoals() > 0) {
        return Optional.of("own goal");
      }
      return result.achieved() || !hasGoal
          ? Optional.empty()
          : Optional.of("goal not achieved at " + result.level());
    }
  }

  /** The scene that a name stands for on one seed. */
  public static String sceneFor(String name, long seed) {
    return name.equals(GENERATED) ? GENERATED + ":" + seed : name;
  }

  public long size() {
    return (long) teams.size() * scenes.size() * seeds;
  }

  public JobInputs inputs() {
    JobInputs inputs =
        JobInputs.load(
            Stream.concat(teams.stream(), Stream.of(opponent)).toList(),
            scenes.stream().filter(scene -> !scene.equals(GENERATED)).toList());
    for (String team : teams) {
      scenes.forEach(
          scene ->
              inputs.check(
                  sceneFor(scene, firstSeed),
                  Competitor.of(team).told(rules),
                  Competitor.of(opponent)));
      List<String> levels = inputs.playbook(Competitor.of(team)).levels();
      if (level.isPresent() && !levels.contains(level.get())) {
        throw InputException.unknown(Place.of("--level"), "level", level.get(), levels);
      }
    }
    return inputs;
  }

  public List<Score> play(JobInputs inputs, ResultCache resultCache) {
    List<Score> scores = new ArrayList<>();
    for (String team : teams) {
      for (String scene : scenes) {
        String prefix = scores.size() + "-";
        List<Trial> trials =
            LongStream.range(firstSeed, firstSeed + seeds)
                .mapToObj(
                    seed ->
                        new Trial(
                            prefix + seed,
                            sceneFor(scene, seed),
                            Competitor.of(team).told(rules),
                            Competitor.of(opponent),
                            seed,
                            seconds,
                            noise))
                .toList();
        Iterator<TrialResult> results = resultCache.play(trials).iterator();
        scores.add(
            score(
                team,
                scene,
                trials.stream().map(trial -> run(trial, results.next(), scene, inputs)).toList()));
      }
    }
    return scores;
  }

  private Run run(Trial trial, TrialResult result, String scene, JobInputs inputs) {
    Optional<String> right = level.or(inputs.scene(trial.scene())::rightLevel);
    boolean hasGoal = right.filter(inputs.playbook(trial.home()).levels().get(0)::equals).isEmpty();
    return new Run(
        trial,
        result,
        right,
        !scene.equals(GENERATED) && inputs.scene(scene).isMatch(),
        inputs.scene(trial.scene()).hasOpponents(),
        hasGoal);
  }

  private static Score score(String team, String scene, List<Run> runs) {
    List<Failure> failures =
        runs.stream()
            .flatMap(
                run ->
                    run.fault().stream()
                        .map(
                            cause ->
                                new Failure(
                                    run.trial().seed(), cause, run.trial().command(run.opposed()))))
            .toList();
    int passed = runs.size() - failures.size();
    return new Score(
        team,
        scene,
        runs.size(),
        passed,
        Estimate.share(passed, runs.size()),
        count(runs, Run::atRightLevel),
        count(runs, Run::hasGoal),
        count(runs, run -> run.hasGoal() && run.result().achieved()),
        count(runs, run -> run.result().ownGoals() > 0),
        count(runs, run -> run.result().falls() > 0),
        runs.stream().mapToDouble(run -> run.result().seconds()).average().orElse(0),
        total(runs, TrialResult::setPlays),
        total(runs, TrialResult::asDrawn),
        total(runs, TrialResult::home),
        total(runs, TrialResult::away),
        failures,
        RuleTotal.sum(runs.stream().map(run -> run.result().homeRules())),
        runs);
  }

  private static int total(List<Run> runs, ToIntFunction<TrialResult> figure) {
    return runs.stream().map(Run::result).mapToInt(figure).sum();
  }

  private static int count(List<Run> runs, Predicate<Run> test) {
    return (int) runs.stream().filter(test).count();
  }
}
