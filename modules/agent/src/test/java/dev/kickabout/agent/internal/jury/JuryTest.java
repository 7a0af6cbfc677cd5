package dev.kickabout.agent.internal.jury;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JuryTest {
  private static final FieldPoint PLAYER = new FieldPoint(1, 1);
  private static final FieldPoint EAST = new FieldPoint(11, 1);
  private static final FieldPoint NORTH = new FieldPoint(1, 11);

  private final RandomGenerator random = new SplittableRandom(1);

  private static Proposal.Location wish(FieldPoint spot, double desire) {
    return Proposal.go(Distribution.normal(spot, 0.1), desire).location().orElseThrow();
  }

  private static Proposal kick(double degrees, double desire) {
    return Proposal.act(new Action.Kick(Math.toRadians(degrees), 1, 0, 0.1), desire);
  }

  private static Ballot ballot(Proposal... proposals) {
    Ballot ballot = new Ballot(proposals.length);
    IntStream.range(0, proposals.length)
        .forEach(seat -> ballot.cast(seat, proposals[seat], new BitSet()));
    return ballot;
  }

  @Test
  void samplesComeInProportionToTheSizeOfEachDesire() {
    Pool pool = new Pool(List.of(wish(EAST, 0.75), wish(NORTH, -0.25)), PLAYER);
    long east =
        IntStream.range(0, 4000)
            .filter(draw -> pool.draw(Draw.SAMPLE, random).spot().distanceTo(EAST) < 1)
            .count();
    assertThat(east / 4000.0).isCloseTo(0.75, within(0.03));
  }

  @Test
  void aNegativeDesireMirrorsItsSamplesThroughThePlayer() {
    FieldPoint drawn = new Pool(List.of(wish(EAST, -1)), PLAYER).draw(Draw.SAMPLE, random).spot();
    assertThat(drawn.distanceTo(new FieldPoint(-9, 1))).isLessThan(0.5);
  }

  @Test
  void twoWeakWishesThatAgreeMakeTheModeButNotTheBest() {
    Pool pool = new Pool(List.of(wish(EAST, 0.4), wish(EAST, 0.4), wish(NORTH, 0.5)), PLAYER);
    assertThat(pool.draw(Draw.MODE, random).spot().distanceTo(EAST)).isLessThan(0.3);
    assertThat(pool.draw(Draw.BEST, random).spot()).isEqualTo(NORTH);
  }

  @Test
  void anObjectionSinksOnlyKicksInItsDirection() {
    Proposal aside = kick(90, 0.4);
    assertThat(ballot(kick(0, 0.9), aside, kick(5, -0.8)).winningAct()).isEqualTo(aside.act());
    assertThat(ballot(kick(0, 0.5), kick(0, -0.8)).winningAct()).isEmpty();
  }

  @Test
  void onlyABehaviourWithADesireSubsumes() {
    BitSet last = new BitSet();
    last.set(2);
    Ballot ballot = new Ballot(3);
    ballot.cast(0, Proposal.ABSTAIN, last);
    assertThat(ballot.subsumedBy(2)).isEmpty();
    ballot.cast(1, kick(0, 0.1), last);
    assertThat(ballot.subsumedBy(2)).hasValue(1);
  }

  @Test
  void particleWeightsSumToOneAndGuideTheSamples() {
    Distribution.Particles particles =
        new Distribution.Particles(
            List.of(new Distribution.Particle(EAST, 6), new Distribution.Particle(NORTH, 2)));
    assertThat(particles.particles())
        .extracting(Distribution.Particle::weight)
        .containsExactly(0.75, 0.25);
    assertThat(
            IntStream.range(0, 4000).filter(draw -> particles.sample(random).equals(EAST)).count())
        .isBetween(2880L, 3120L);
  }

  @Test
  void aRingKeepsItsDistanceAndPeaksOnThePlayersSide() {
    Distribution ring = Distribution.ring(EAST, 3, 0.01);
    assertThat(ring.sample(random).distanceTo(EAST)).isCloseTo(3, within(0.05));
    assertThat(ring.peak(PLAYER).distanceTo(new FieldPoint(8, 1))).isLessThan(1e-9);
  }

  @Test
  void aDesireBeyondOneOrNaNIsRefused() {
    assertThatThrownBy(() -> kick(0, 1.5)).hasMessageContaining("from -1 to 1");
    assertThatThrownBy(() -> wish(EAST, Double.NaN)).hasMessageContaining("NaN");
  }
}
