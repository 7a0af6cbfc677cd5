package dev.kickabout.agent.internal.jury;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The jury's one Monte Carlo distribution, to which each wish contributes by the size of its
 * desire.
 */
final class Pool {
  private static final int SAMPLES = 16;

  /** The kernel's width, as a share of the samples' spread. */
  private static final double BANDWIDTH = 0.6;

  private final List<Proposal.Location> wishes;
  private final FieldPoint player;
  private final double total;

  /** Pools wishes, of which there is at least one, and none without desire. */
  Pool(List<Proposal.Location> wishes, FieldPoint player) {
    this.wishes = wishes;
    this.player = player;
    double sum = 0;
    for (Proposal.Location wish : wishes) {
      sum += Math.abs(wish.desire());
    }
    this.total = sum;
  }

  /** A spot, and the wish that it owes most to. */
  record Drawn(FieldPoint spot, Proposal.Location wish) {}

  Drawn draw(Draw draw, RandomGenerator random) {
    return switch (draw) {
      case SAMPLE -> sampleAt(random.nextDouble(), random);
      case MODE -> wishes.size() == 1 ? strongest() : densest(random);
      case BEST -> strongest();
    };
  }

  /** A negative desire mirrors a spot through the player. */
  static FieldPoint meant(Proposal.Location wish, FieldPoint spot, FieldPoint player) {
    return wish.desire() < 0 ? spot.blend(player, 2) : spot;
  }

  private Drawn strongest() {
    Proposal.Location best =
        Collections.max(wishes, Comparator.comparingDouble(wish -> Math.abs(wish.desire())));
    return new Drawn(meant(best, best.where().peak(player), player), best);
  }

  private Drawn sampleAt(double quantile, RandomGenerator random) {
    double left = quantile * total;
    int index = 0;
    while (index < wishes.size() - 1 && left >= Math.abs(wishes.get(index).desire())) {
      left -= Math.abs(wishes.get(index++).desire());
    }
    Proposal.Location wish = wishes.get(index);
    return new Drawn(meant(wish, wish.where().sample(random), player), wish);
  }

  /** The sample with the highest kernel density, moved by one step of mean shift. */
  private Drawn densest(RandomGenerator random) {
    Drawn[] samples = new Drawn[SAMPLES];
    FieldPoint mean = FieldPoint.ORIGIN;
    for (int index = 0; index < SAMPLES; index++) {
      samples[index] = sampleAt((index + 0.5) / SAMPLES, random);
      mean = mean.blend(samples[index].spot(), 1.0 / (index + 1));
    }
    double variance = Double.MIN_NORMAL;
    for (Drawn sample : samples) {
      variance += squaredDistance(sample.spot(), mean) / SAMPLES;
    }
    double reach = variance * BANDWIDTH * BANDWIDTH;
    Drawn best = samples[0];
    double highest = 0;
    for (Drawn centre : samples) {
      double density = 0;
      double x = 0;
      double y = 0;
      for (Drawn sample : samples) {
        double weight = Math.max(0, 1 - squaredDistance(centre.spot(), sample.spot()) / reach);
        density += weight;
        x += weight * sample.spot().x();
        y += weight * sample.spot().y();
      }
      if (density > highest) {
        highest = density;
        best = new Drawn(new FieldPoint(x / density, y / density), centre.wish());
      }
    }
    return best;
  }

  private static double squaredDistance(FieldPoint one, FieldPoint other) {
    return Scalars.square(one.x() - other.x()) + Scalars.square(one.y() - other.y());
  }
}
