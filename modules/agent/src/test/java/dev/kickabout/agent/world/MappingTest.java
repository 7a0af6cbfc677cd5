package dev.kickabout.agent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MappingTest {
  @Noises
  void believesNoFalseSighting(long seed, double noise) {
    Walk walk = new Walk(seed, noise);
    walk.stand(60);
    walk.lookRound(6);

    assertThat(walk.beliefs)
        .allMatch(
            belief ->
                belief.things().isEmpty()
                    && belief.ball().isEmpty()
                    && belief.players().isEmpty()
                    && belief.pitch().isEmpty());
  }

  @Noises
  void placesAFarCanWithoutDrawingItNearer(long seed, double noise) {
    Belief belief = new Walk(seed, noise).with(Kinds.CAN, 5, 0).stand(60);

    // Weighting by the measured range would give 4.90 at the default noise and 4.55 at twice that.
    assertThat(belief.things()).hasSize(1);
    assertThat(belief.things().get(0).position().x()).isCloseTo(5, within(0.08 * noise));
  }

  @Test
  void seldomTakesTwoCansThatTouchToStandApart() {
    long misled =
        LongStream.rangeClosed(1, 40)
            .mapToObj(
                seed ->
                    new Walk(seed, 1)
                        .with(Kinds.CAN, 4, 0)
                        .with(Kinds.CAN, 4, 0.07)
                        .stand(3)
                        .things())
            .filter(
                cans ->
                    cans.size() > 1
                        && cans.get(0).position().distanceTo(cans.get(1).position()) > 0.4)
            .count();

    assertThat(misled).isLessThanOrEqualTo(6);
  }

  @Noises
  void keepsTwoCloseCansApartAtSixMetres(long seed, double noise) {
    Belief belief =
        new Walk(seed, noise).with(Kinds.CAN, 6, 0.3).with(Kinds.CAN, 6, -0.3).stand(15);

    assertThat(belief.things()).hasSize(2);
    assertThat(
            Math.abs(belief.things().get(0).position().y() - belief.things().get(1).position().y()))
        .isBetween(0.4, 0.95);
  }

  @Noises
  void remembersCansOutOfViewAndCorrectsTheDriftOnThem(long seed, double noise) {
    Walk walk = new Walk(seed, noise).with(Kinds.CAN, 3, 0.6).with(Kinds.CAN, 3, -0.6);
    walk.stand(3);
    int mapped = walk.beliefs.size();
    walk.go(3 * 2 * Math.PI / 0.7, 0.25, 0.7);
    Belief belief = walk.stand(2);

    // Odometry alone would be off by 0.9 radians for each unit of noise.
    assertThat(Angles.apart(belief.self().pose().heading(), walk.pose.heading())).isLessThan(0.1);
    assertThat(walk.beliefs.subList(mapped, walk.beliefs.size()))
        .allMatch(later -> later.things().size() == 2);
  }

  @Noises
  void dropsACanThatWasTakenAndFindsOneThatWasPutDown(long seed, double noise) {
    Walk walk = new Walk(seed, noise).with(Kinds.CAN, 3, 0.6).with(Kinds.CAN, 3, -0.6);
    walk.stand(10);
    walk.things.remove(0);
    assertThat(walk.stand(3).things()).singleElement().matches(can -> can.position().y() < 0);

    assertThat(walk.with("backpack", 2, 0.5).stand(2).things())
        .extracting(Thing::kind)
        .containsExactly(Kinds.CAN, "backpack");
  }

  @Test
  void mapsHundredsOfThings() {
    Walk walk = new Walk(1, 0.3);
    for (int index = 0; index < 256; index++) {
      walk.with(
          index % 2 == 0 ? Kinds.CAN : "cone", (index % 16 - 7.5) * 0.6, (index / 16 - 7.5) * 0.6);
    }
    Belief belief = walk.lookRound(2);

    assertThat(belief.things()).hasSizeBetween(250, 262);
    assertThat(Angles.apart(belief.self().pose().heading(), walk.pose.heading())).isLessThan(0.1);
  }

  @Test
  void beginsANewFrameWhenCarriedWithoutAPitch() {
    Walk walk = new Walk(1, 1).with(Kinds.CAN, 3, 0);
    walk.stand(3);
    walk.carry(new Pose(new FieldPoint(1, 0.5), 0), true);
    Belief belief = walk.stand(2);

    assertThat(belief.frame()).isEqualTo(1);
    assertThat(belief.things()).hasSize(1);
    assertThat(walk.error(belief, belief.things().get(0).position(), new FieldPoint(3, 0)))
        .isLessThan(0.2);
  }

  @Test
  void givesTheSameBeliefsForTheSamePercepts() {
    Supplier<List<Belief>> run =
        () -> {
          Walk walk =
              new Walk(7, 2).on(Walk.SPL, new Pose(new FieldPoint(-2, 1), 2)).withBall(0, 1);
          walk.lookRound(1);
          return walk.beliefs;
        };

    assertThat(run.get()).isEqualTo(run.get());
  }
}
