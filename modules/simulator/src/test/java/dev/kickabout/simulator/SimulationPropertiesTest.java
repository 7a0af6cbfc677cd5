package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TruePlayer;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;

/** What holds in every run, whatever the players do. */
class SimulationPropertiesTest {
  private static final double LONGEST_RESTART = 45.2;

  @Property(tries = 150, seed = "1")
  void theBallNeverPassesThroughAPostOrAPlayer(
      @ForAll boolean sphere,
      @ForAll boolean post,
      @ForAll @DoubleRange(min = 0.9, max = 2) @Scale(3) double distance,
      @ForAll @DoubleRange(min = -0.03, max = 0.03) @Scale(3) double offset,
      @ForAll @DoubleRange(min = 1.5, max = 14) double speed) {
    String at = "at: [" + distance + ", " + offset + "]";
    Puppets run =
        Puppets.in(
            (sphere ? "body: sphere" : "noise: 0\nbody: {kick-distance: 50}")
                + "\nobjects: [{kind: ball, at: [0, 0]}"
                + (post ? ", {kind: goalpost, " + at + "}]" : "]")
                + "\nplayers: [{at: [-0.35, 0]}"
                + (post ? "]" : ", {" + at + "}]"));
    run.order(Team.OURS, 1, new Action.Kick(0, speed, 0, 0)).until(3, Event.Type.KICK);

    // A ball that had gone through would lie straight behind; one that glanced off lies aside.
    run.standStill().run(3);
    assertThat(run.ball().x() > distance && Math.abs(run.ball().y()) < 0.1 * run.ball().x())
        .isFalse();
  }

  @Property(tries = 4, seed = "2")
  void inAScrambleNothingOverlapsNoStateIsNanAndEveryRestartEnds(
      @ForAll boolean spheres, @ForAll long seed) {
    Scene scene = Scene.load(spheres ? "stadium" : "spl-match");
    Build build = scene.body().build();
    Puppets run = new Puppets(scene, seed, 160).order(scramble(seed, build));
    double touching = spheres ? 0.31 : 0.129;
    PlayMode mode = PlayMode.PLAY_ON;
    double since = 0;
    while (!run.simulation().over()) {
      Truth truth = run.step();
      TrueBall ball = truth.ball().orElseThrow();
      since = truth.game().mode() == mode ? since + build.cycle() : 0;
      mode = truth.game().mode();

      assertThat(mode == PlayMode.PLAY_ON || since < LONGEST_RESTART).as("%s ends", mode).isTrue();
      assertThat(ball.position().x() + ball.velocity().length() + ball.height()).isFinite();
      assertThat(truth.players().stream().mapToDouble(SimulationPropertiesTest::sumOfState).sum())
          .isFinite();
      if (mode == PlayMode.PLAY_ON && ball.height() == 0) {
        assertThat(
                truth.players().stream()
                    .mapToDouble(player -> player.pose().position().distanceTo(ball.position()))
                    .min()
                    .orElseThrow())
            .isGreaterThan(touching - 0.01);
      }
    }
    assertThat(run.events(Event.Type.KICK)).hasSizeGreaterThan(3);
  }

  @Property(tries = 4, seed = "3")
  void theSameSeedGivesTheSameRun(@ForAll boolean spheres, @ForAll long seed) {
    Scene scene = Scene.load(spheres ? "stadium" : "spl-match");
    Puppets one = new Puppets(scene, seed, 60).order(scramble(seed, scene.body().build())).run(25);
    Puppets other =
        new Puppets(scene, seed, 60).order(scramble(seed, scene.body().build())).run(25);

    assertThat(one.truth()).isEqualTo(other.truth());
    assertThat(one.percept(3)).isEqualTo(other.percept(3));
  }

  private static double sumOfState(TruePlayer player) {
    return player.pose().position().distanceTo(FieldPoint.ORIGIN)
        + player.pose().heading()
        + player.velocity().length()
        + player.headYaw();
  }

  /** All chase the ball with no regard for the rules, and change their minds every few seconds. */
  private static BiFunction<Seat, Belief, Action> scramble(long seed, Build build) {
    return (seat, belief) -> {
      SplittableRandom whim =
          new SplittableRandom(seed + 100L * (int) (belief.time() / 8) + seat.briefing().number());
      FieldPoint ball = belief.ball().orElseThrow().position();
      double direction = whim.nextDouble(-2, 2);
      return switch (whim.nextInt(10)) {
        case 0 -> new Action.Catch();
        case 1 -> new Action.Tackle(direction);
        case 2 -> new Action.Shield(ball);
        case 3 -> new Action.Move(ball, direction, 1);
        case 4 -> new Action.Place(belief.self().position());
        case 5 -> new Action.Move(new FieldPoint(Double.NaN, 0), 0, 1);
        case 6 -> new Action.Kick(direction, Double.NaN, 0, 0);
        default ->
            new Action.Kick(
                direction,
                Math.max(0, whim.nextDouble(-0.3, 2)) * build.kickSpeed(),
                whim.nextDouble(-1, 1),
                whim.nextDouble());
      };
    };
  }
}
