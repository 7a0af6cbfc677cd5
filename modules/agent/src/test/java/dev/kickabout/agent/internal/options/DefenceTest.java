package dev.kickabout.agent.internal.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.behaviours.team.tactics.Marking;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who challenges, who marks whom, and where the other team's line is. */
class DefenceTest {
  private final Stage stage = new Stage().line("defence");

  @ParameterizedTest
  @CsvSource({"0, true", "1, false"})
  void aDefenderBesideAForwardLeavesTheChallengeToATeammate(double cover, boolean challenges) {
    stage.set("race.cover", cover).ball(-1, 0).rival(2, -0.9, 0);
    stage.self(-2, 0.6).rival(3, -2.2, 0.8).mate(3, -1.9, -1);

    assertThat(Searched.on(stage).analysis().duty().first()).isEqualTo(challenges);
  }

  @Test
  void theOnlyMarkerTakesTheOpponentBeforeTheGoalAndNotTheNearest() {
    stage.ball(-3.3, 2.4).rival(2, -3.2, 2.4).mate(3, -3.9, 1.5).set("mark.zone", 40);
    stage.self(-2.4, -0.6).rival(3, -2.1, -0.8).rival(4, -3.6, 0.4);

    Searched searched = Searched.on(stage);

    FieldPoint spot =
        new Marking(searched.finder())
            .propose(searched.analysis(), Sketch.NONE)
            .location()
            .orElseThrow()
            .where()
            .peak(FieldPoint.ORIGIN);

    assertThat(spot.distanceTo(new FieldPoint(-3.6, 0.4))).isLessThan(0.7);
  }

  @Test
  void aKeeperWhoSweepsIsNotTakenForTheOffsideLine() {
    stage.withOffside().atBall(-2, 0).rival(1, 2.8, 0).rival(2, 1, 1).rival(3, 0.5, -1);

    assertThat(Searched.on(stage).analysis().board().offsideLine()).isEqualTo(1);
  }
}
