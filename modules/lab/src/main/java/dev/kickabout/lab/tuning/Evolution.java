package dev.kickabout.lab.tuning;

import dev.kickabout.lab.statistics.Estimate;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs a tuning from its last checkpoint to the check on unseen seeds. */
public record Evolution(Tuning tuning, JobInputs inputs, Path folder) {
  /** Each generation takes its seeds from a block of its own; the check takes block 0. */
  private static final long SEED_BLOCK = 10_000_000;

  public TuningResult run(ResultCache resultCache, Consumer<String> report) {
    Genome genome = tuning.genome(inputs);
    Breeder breeder = new Breeder(genome, tuning.population(), tuning.seed());
    Fitness fitness = new Fitness(tuning, inputs, resultCache);
    List<Generation> history = new ArrayList<>();
    while (history.size() < tuning.generations()) {
      int number = history.size() + 1;
      Generation generation =
          Generation.read(folder, number)
              .orElseGet(
                  () ->
                      play(
                          number,
                          number == 1 ? breeder.first() : breeder.after(history.get(number - 2)),
                          genome,
                          fitness));
      history.add(generation);
      report.accept(
          String.format(
              Locale.ROOT,
              "generation %d: mean fitness %+.2f, best %+.2f",
              number,
              generation.mean(),
              generation.best()));
    }
    String parameters = genome.parameters(breeder.champion(history));
    List<double[]> check = fitness.of(List.of(parameters, ""), tuning.seed(), tuning.checks());
    double[] tuned = check.get(0);
    Estimate gain =
        Estimate.mean(
            IntStream.range(0, tuned.length)
                .mapToDouble(number -> tuned[number] - check.get(1)[number])
                .toArray());
    double[] leads =
        IntStream.range(0, tuned.length)
            .filter(fitness::isContested)
            .mapToDouble(number -> tuned[number])
            .toArray();
    return new TuningResult(
        inputs.playbook(new Competitor(tuning.team(), parameters)),
        history,
        IntStream.range(0, tuned.length)
            .mapToObj(number -> fitness.check(parameters, number, tuned[number], folder))
            .toList(),
        gain,
        leads);
  }

  /** Whether a trial is one of the tuned playbook's on unseen seeds, which the report lists. */
  public static boolean isCheckOfTheResult(Tuning tuning, Trial trial) {
    return trial.id().startsWith(tuning.seed() + "-0-");
  }

  private Generation play(
      int number, List<Map<String, Double>> population, Genome genome, Fitness fitness) {
    List<double[]> worths =
        fitness.of(
            population.stream().map(genome::parameters).toList(),
            tuning.seed() + number * SEED_BLOCK,
            tuning.matches());
    Generation generation =
        new Generation(
            Generation.FORMAT,
            number,
            IntStream.range(0, population.size())
                .mapToObj(
                    index ->
                        new Generation.Candidate(
                            population.get(index),
                            Arrays.stream(worths.get(index)).average().orElseThrow()))
                .toList());
    generation.write(folder);
    return generation;
  }
}
