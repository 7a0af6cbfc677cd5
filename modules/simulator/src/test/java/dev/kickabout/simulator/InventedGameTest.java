package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A scene's own referee, with a player who only ever kicks the ball along +x. */
class InventedGameTest {
  private static final String STREET =
      """
      noise: 0
      objects: [{kind: ball, at: [1, 0]}]
      goals: [{between: [[3, -1], [3, 1]]}]
      players: [{at: [0, 0]}]
      """;

  private final List<String> story = new ArrayList<>();
  private int breaches;

  private GameState play(String yaml, double seconds) {
    Simulation simulation =
        new Simulation(
            Scene.parse(new TextFile("scene.yaml", yaml)), 1, OptionalDouble.of(seconds));
    while (!simulation.over()) {
      Truth truth = simulation.truth();
      Truth.TrueBall ball = truth.ball().orElseThrow();
      Belief belief =
          new Belief(
              truth.time(),
              new Self(truth.players().get(0).pose(), Vector.ZERO, 0, Covariance.ZERO, 0, false),
              Optional.of(new Ball(ball.position(), ball.velocity(), 0, Covariance.ZERO, 0)),
              List.of(),
              List.of(),
              Optional.empty(),
              Pose.ORIGIN,
              0);
      Intent kick =
          new Intent(
              new Action.Kick(0, 1.4, 0, 0.1),
              new Gaze(ball.position(), 1),
              Optional.empty(),
              Set.of());
      simulation.act(
          simulation.seats().get(0), new Decision(kick, belief, "", "", "", "", List.of()));
      simulation.advance();
      breaches += simulation.breaches(Team.OURS).size();
      simulation
          .truth()
          .events()
          .forEach(event -> story.add((event.type() + " " + event.detail()).strip()));
    }
    return simulation.truth().game();
  }

  @Test
  void aBreachThatCostsNothingIsOnlyCounted() {
    assertThat(play(STREET + "rules: [goal -> O(pass)]", 8).ours()).isOne();
    assertThat(breaches).isOne();
  }

  @Test
  void anUnlawfulGoalDoesNotCount() {
    assertThat(play(STREET + "rules: [goal -> O(pass)]\nbreach: no-goal", 8).ours()).isZero();
    assertThat(story).startsWith("KICK", "FOUL disallowed goal", "RESTART ball brought back");
  }

  @Test
  void aBreachCanStopPlayBeforeTheBallGoesIn() {
    assertThat(play(STREET + "rules: ['!touch']\nbreach: restart", 8).ours()).isZero();
    assertThat(story).startsWith("KICK", "RESTART ball brought back").doesNotContain("GOAL");
  }

  @Test
  void aFormulaScoresOnePointEachTimeThatItComesTrue() {
    String drill =
        STREET
            .replaceAll("goals.*", "zones: {far: {around: cone, radius: 1}}")
            .replace("}]\nzones", "}, {kind: cone, at: [3, 0.6]}]\nzones");

    assertThat(play(drill + "point: in ball far", 7).ours()).isOne();
    assertThat(story).startsWith("KICK", "GOAL point", "RESTART ball brought back");
  }

  @Test
  void aBallThatEntersFromBehindIsNoGoal() {
    assertThat(play(STREET.replace("[0, 0]", "[4, 0], moves: [{time: 0.1, to: [0, 0]}]"), 8).ours())
        .isZero();
    assertThat(play(STREET, 8).ours()).isOne();
  }
}
