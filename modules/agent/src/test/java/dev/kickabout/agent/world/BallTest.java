package dev.kickabout.agent.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.Vector;

class BallTest {
  @Noises
  void placesANearBallWellEnoughToKickIt(long seed, double noise) {
    Walk walk = new Walk(seed, noise).withBall(1.2, 0.03);

    assertThat(error(walk, walk.go(4, 0.25, 0))).isLessThan(0.04 * noise);
  }

  @Noises
  void followsOurOwnKickOutOfView(long seed, double noise) {
    Walk walk = new Walk(seed, noise).withBall(0.2, 0);
    walk.stand(2);
    walk.kick(new Vector(0, 1), true);

    assertThat(error(walk, walk.stand(4))).isLessThan(0.3);
  }

  @Noises
  void picksUpAKickBySomebodyUnseen(long seed, double noise) {
    Walk walk = new Walk(seed, noise).withBall(2, -0.7);
    walk.stand(3);
    walk.kick(new Vector(0, 0.9), false);
    Belief belief = walk.stand(1.5);

    assertThat(error(walk, belief)).isLessThan(0.3 * noise);
  }

  @Noises
  void keepsTheBallOutOfViewAndLosesItOnlyAfterLooking(long seed, double noise) {
    Walk walk = new Walk(seed, noise).withBall(2, 0);
    walk.stand(2);
    walk.go(2, 0, 0.7);
    walk.ball = null;

    assertThat(walk.stand(20).ball()).isPresent();
    walk.go(2, 0, -0.7);
    assertThat(walk.stand(2.5).ball()).isEmpty();
  }

  @Noises
  void findsABallThatWasMovedWithinTwoSeconds(long seed, double noise) {
    Walk walk = new Walk(seed, noise).withBall(1, 0.2);
    walk.stand(3);

    assertThat(error(walk, walk.withBall(4, -1).stand(2))).isLessThan(0.5 * noise);
  }

  private static double error(Walk walk, Belief belief) {
    return walk.error(belief, belief.ball().orElseThrow().position(), walk.ball);
  }
}
