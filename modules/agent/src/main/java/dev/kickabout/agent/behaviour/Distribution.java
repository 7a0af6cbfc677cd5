package dev.kickabout.agent.behaviour;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Where a behaviour would like the player to be (Klomp et al. 2006, section 2.3). */
public sealed interface Distribution {
  FieldPoint sample(RandomGenerator random);

  /** Its most likely spot; among equals, the one nearest to the player. */
  FieldPoint peak(FieldPoint player);

  static Distribution normal(FieldPoint mean, double sigma) {
    return new Normal(mean, sigma);
  }

  static Distribution ring(FieldPoint centre, double radius, double sigma) {
    return new Polar(centre, radius, sigma, 0, Math.PI);
  }

  /** A round normal distribution. */
  record Normal(FieldPoint mean, double sigma) implements Distribution {
    @Override
    public FieldPoint sample(RandomGenerator random) {
      return mean.plus(new Vector(sigma * random.nextGaussian(), sigma * random.nextGaussian()));
    }

    @Override
    public FieldPoint peak(FieldPoint player) {
      return mean;
    }
  }

  /** An arc round a centre: normal in range, and even within {@code halfAngle} of a direction. */
  record Polar(FieldPoint centre, double radius, double sigma, double direction, double halfAngle)
      implements Distribution {
    @Override
    public FieldPoint sample(RandomGenerator random) {
      double range = radius + sigma * random.nextGaussian();
      return centre.plus(
          Vector.polar(range, direction + halfAngle * (2 * random.nextDouble() - 1)));
    }

    @Override
    public FieldPoint peak(FieldPoint player) {
      double off =
          Scalars.clamp(Angles.wrap(centre.directionTo(player) - direction), -halfAngle, halfAngle);
      return centre.plus(Vector.polar(radius, direction + off));
    }
  }

  /** One spot of a Monte Carlo distribution. */
  record Particle(FieldPoint at, double weight) {}

  /** A Monte Carlo distribution. The weights that it is given are scaled to sum to one. */
  record Particles(List<Particle> particles) implements Distribution {
    public Particles {
      double total = particles.stream().mapToDouble(Particle::weight).sum();
      if (!(total > 0)
          || Double.isInfinite(total)
          || particles.stream().anyMatch(particle -> particle.weight() < 0)) {
        throw new IllegalArgumentException(
            "particle weights must be finite, none negative and not all zero");
      }
      particles =
          particles.stream()
              .map(particle -> new Particle(particle.at(), particle.weight() / total))
              .toList();
    }

    @Override
    public FieldPoint sample(RandomGenerator random) {
      double left = random.nextDouble();
      for (Particle particle : particles) {
        left -= particle.weight();
        if (left < 0) {
          return particle.at();
        }
      }
      return particles.get(particles.size() - 1).at();
    }

    @Override
    public FieldPoint peak(FieldPoint player) {
      return Collections.max(
              particles,
              Comparator.comparingDouble(Particle::weight)
                  .thenComparingDouble(particle -> -particle.at().distanceTo(player)))
          .at();
    }
  }
}
