package dev.kickabout.match.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.Scene;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same team plays otherwise when nothing but its attackers' formula changes. */
class PolicyGovernsPlayTest {
  private static final Playbook KICKABOUT = Playbook.load("kickabout");
  private static final Playbook PAPER = Playbook.load("paper");
  private static final Playbook PASS_FIRST =
      Film.with(
          KICKABOUT,
          "levels.yaml",
          "one-goal: {adds: 'O(goalscored) & H(goalscored -> Y(O(ballpassed)))'}");

  private static Scene openGoal(String body, String pitch) {
    return Scene.parse(
        new TextFile(
            "open-goal.yaml",
            "{body: "
                + body
                + ", pitch: "
                + pitch
                + ", objects: [{kind: ball, at: [40, 0]}], players: [{team: ours, at: [38, 0]}, {team: ours, at: [36, 8]}, {team: theirs, at: [-20, 30]}]}"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"sphere, sphere-2006, 30", "disc, soccer-2d, 6"})
  void passesBeforeAnOpenGoalOnlyWhenTheFormulaSaysSo(String body, String pitch, double seconds) {
    Film plain = Film.of(openGoal(body, pitch), KICKABOUT, PAPER, 1, 2 * seconds).until(seconds);
    Film patient = Film.of(openGoal(body, pitch), PASS_FIRST, PAPER, 1, 2 * seconds).until(seconds);

    assertThat(plain.last().game().ours()).isPositive();
    assertThat(passedBeforeEachShot(plain)).startsWith(false);
    assertThat(patient.last().game().ours()).isPositive();
    assertThat(passedBeforeEachShot(patient)).containsOnly(true);
  }

  @Test
  void noShotComesWithoutAPassBeforeItInAMatch() {
    Film match = Film.of(Scene.load("stadium"), PASS_FIRST, PAPER, 1, 240);

    assertThat(passedBeforeEachShot(match)).containsOnly(true);
  }

  /**
   * For each of our kicks that runs at the goal, and by the truth: was there a pass since the last
   * restart?
   */
  private static List<Boolean> passedBeforeEachShot(Film film) {
    List<Boolean> shots = new ArrayList<>();
    boolean passed = false;
    int lastKicker = 0;
    for (int cycle = 0; cycle < film.truths().size() - 1; cycle++) {
      for (Event event : film.truths().get(cycle).events()) {
        if (event.type() == Event.Type.RESTART) {
          passed = false;
          lastKicker = 0;
        } else if (event.type() == Event.Type.KICK) {
          int kicker = event.team() == Team.OURS ? event.number() : 0;
          passed |= kicker != 0 && lastKicker != 0 && kicker != lastKicker;
          lastKicker = kicker;
          if (kicker != 0
              && runsAtGoal(film.truths().get(cycle + 1), film.body().build().topSpeed())) {
            shots.add(passed);
          }
        }
      }
    }
    return shots;
  }

  /** Faster than a dribble; in either league a ball runs on for at least 1.6 s of its speed. */
  private static boolean runsAtGoal(Truth truth, double topSpeed) {
    Truth.TrueBall ball = truth.ball().orElseThrow();
    Segment way = new Segment(ball.position(), ball.position().plus(ball.velocity().times(1.6)));
    return ball.velocity().length() > 1.5 * topSpeed
        && truth.goals().stream()
            .anyMatch(
                goal -> goal.scoresFor() == Team.OURS && goal.mouth().crossing(way).isPresent());
  }
}
