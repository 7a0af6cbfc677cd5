package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Message;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.truth.Event;
import org.junit.jupiter.api.Test;

/** Play with no league: alone, or two teams on a street. */
class CasualPlayTest {
  private static final String FAR_GOAL = "{between: [[2, -1], [2, 1]], scores_for: ours}";
  private static final String NEAR_GOAL = "{between: [[-2, -1], [-2, 1]], scores_for: theirs}";

  private static Puppets street(double ballX, String goals, String players) {
    return Puppets.in(
        "ground: carpet\nnoise: 0\nobjects: [{kind: ball, at: ["
            + ballX
            + ", 0]}]\ngoals: ["
            + goals
            + "]\nplayers: ["
            + players
            + "]");
  }

  private static Puppets kickOnce(Puppets run, double direction, double speed) {
    run.order(Team.OURS, 1, new Action.Kick(direction, speed, 0, 0)).until(30, Event.Type.KICK);
    return run.standStill().run(9);
  }

  @Test
  void aLoneGoalCountsOnlyFromTheStartsSideAndRestartsNothing() {
    Puppets run = kickOnce(street(1, FAR_GOAL, "{at: [0, 0]}"), 0, 1.1);

    assertThat(run.ball().x()).isBetween(2.9, 3.1);
    assertThat(run.game().ours()).isEqualTo(1);
    assertThat(kickOnce(run, Math.PI, 1.1).game().ours()).isEqualTo(1);
    assertThat(run.ball().x()).isLessThan(2);
    assertThat(run.percept(0).game()).isEqualTo(GameState.FREE_PLAY);
  }

  @Test
  void oneOfTwoGoalsCountsOnlyFromTheFront() {
    Puppets run = kickOnce(street(-3, FAR_GOAL + ", " + NEAR_GOAL, "{at: [-4, 0]}"), 0, 1.1);

    assertThat(run.game().theirs()).isZero();
    assertThat(kickOnce(run, Math.PI, 1.1).game().theirs()).isEqualTo(1);
  }

  @Test
  void againstAnOpponentTheBallComesBackAfterAGoalAndFromFarAway() {
    Puppets run =
        kickOnce(
            street(0.5, FAR_GOAL + ", " + NEAR_GOAL, "{at: [0, 0]}, {team: theirs, at: [1, -1]}"),
            0,
            1.2);

    assertThat(run.ball()).isEqualTo(new FieldPoint(0.5, 0));
    assertThat(run.percept(1).game().theirs()).isEqualTo(1);
    assertThat(kickOnce(run, Math.PI / 2, 1.8).ball()).isEqualTo(new FieldPoint(0.5, 0));
    assertThat(run.events(Event.Type.RESTART)).hasSize(2);
  }

  @Test
  void twoOfOursAloneCanTalk() {
    Puppets run =
        street(1, "", "{at: [0, 0]}, {at: [0, 2]}")
            .talk(seat -> seat.briefing().number() == 1)
            .run(0.1);

    assertThat(run.percept(1).heard()).containsExactly(new Message(1));
    assertThat(run.percept(0).heard()).isEmpty();
  }

  @Test
  void eachTeamSeesTheOtherAsTheirs() {
    Puppets run = street(9, "", "{at: [0, 1]}, {team: theirs, at: [2, 1]}");

    for (int seat = 0; seat < 2; seat++) {
      assertThat(run.percept(seat).look().orElseThrow().sightings())
          .filteredOn(sighting -> sighting.kind().equals(Kinds.ROBOT))
          .extracting(sighting -> sighting.identity().team())
          .containsExactly(Team.THEIRS);
    }
  }
}
