package dev.kickabout.lab.tuning;

import dev.kickabout.game.geometry.Scalars;
import io.jenetics.Alterer;
import io.jenetics.DoubleGene;
import io.jenetics.MeanAlterer;
import io.jenetics.Mutator;
import io.jenetics.Optimize;
import io.jenetics.Phenotype;
import io.jenetics.TruncationSelector;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Makes one generation from the last, with Jenetics' operators. Its engine is not used, because it
 * would let a survivor keep a lucky fitness, and here every candidate plays anew.
 */
record Breeder(Genome genome, int size, long seed) {
  /** Of each range. Candidates that are more alike differ only by their luck, and then drift. */
  private static final double SPREAD = 0.15;

  /** The playbook as it is, and variations of it. */
  List<Map<String, Double>> first() {
    RandomGenerator random = new Random(seed);
    return IntStream.range(0, size)
        .mapToObj(index -> genome.scattered(index == 0 ? 0 : SPREAD, random))
        .toList();
  }

  List<Map<String, Double>> after(Generation parents) {
    Alterer<DoubleGene, Double> variation = Alterer.of(new MeanAlterer<>(1), new Nudge());
    return RandomRegistry.with(
        new Random(seed + 1_000_003L * parents.number()),
        random ->
            decode(variation.alter(fittest(parents, size), parents.number() + 1).population()));
  }

  /** The middle of the later generations' parents: the single best is mostly the luckiest. */
  Map<String, Double> champion(List<Generation> history) {
    return genome.mean(
        history.stream()
            .skip(history.size() / 2)
            .flatMap(generation -> decode(fittest(generation, third())).stream())
            .toList());
  }

  /** The best third, over and over until there are enough. */
  private ISeq<Phenotype<DoubleGene, Double>> fittest(Generation generation, int count) {
    ISeq<Phenotype<DoubleGene, Double>> all =
        generation.candidates().stream()
            .map(
                candidate ->
                    Phenotype.of(
                        genome.encode(candidate.values()),
                        generation.number(),
                        candidate.fitness()))
            .collect(ISeq.toISeq());
    return new TruncationSelector<DoubleGene, Double>(third()).select(all, count, Optimize.MAXIMUM);
  }

  private int third() {
    return Math.max(1, size / 3);
  }

  private List<Map<String, Double>> decode(ISeq<Phenotype<DoubleGene, Double>> population) {
    return population.stream().map(member -> genome.decode(member.genotype())).toList();
  }

  /** Moves every gene. */
  private static final class Nudge extends Mutator<DoubleGene, Double> {
    Nudge() {
      super(1);
    }

    @Override
    protected DoubleGene mutate(DoubleGene gene, RandomGenerator random) {
      double moved = gene.doubleValue() + SPREAD * random.nextGaussian();
      return gene.newInstance(Scalars.clamp(moved, 0, Math.nextDown(1.0)));
    }
  }
}
