package dev.kickabout.agent.internal.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.behaviours.team.tactics.Marking;
import dev.kickabout.agent.internal.behaviours.team.tactics.Runs;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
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

    assertThat(markingSpot().distanceTo(new FieldPoint(-3.6, 0.4))).isLessThan(0.7);
  }

  @Test
  void aHeadStartPutsAMarkerDeeperOnTheWing() {
    stage.ball(1, 0).rival(2, 1.1, 0).mate(3, 0.1, 0).set("mark.zone", 40).set("mark.drop", 30);
    stage.self(-0.4, 2).rival(3, -0.3, 2.4);
    double level = markingSpot().x();

    stage.set("mark.head-start", 4);

    assertThat(level - markingSpot().x()).isCloseTo(0.36, within(0.02));
  }

  @ParameterizedTest
  @CsvSource({"0, false", "30, true"})
  void aForwardMarksInTheirHalfOnlyWhenItPresses(double press, boolean marks) {
    stage.line("attack").set("mark.press", press).ball(3, 0).rival(2, 3.1, 0).mate(3, 2.1, 0);
    stage.self(1.6, 1).rival(3, 2.2, 1.4);

    assertThat(marking().location().isPresent()).isEqualTo(marks);
  }

  @ParameterizedTest
  @CsvSource({"3, 1.2", "-1, -1.63"})
  void theMiddleDefenderStepsUpBehindAnAttackInTheirHalf(double ballX, double placeX) {
    stage.set("shape.step-up", 20).ball(ballX, 0).mate(3, ballX - 0.2, 0).self(-3, 0);

    assertThat(Searched.on(stage).analysis().place().x()).isCloseTo(placeX, within(0.05));
  }

  @Test
  void aDefenderBehindAFreeKickNearTheGoalLineIsNotSentRoundTheBall() {
    stage.ball(-3.2, 0).self(-4.45, 0.1).game(PlayMode.INDIRECT_FREE_KICK, Team.THEIRS);

    FieldPoint spot = spotOf(Runs.to(Searched.on(stage).analysis(), new FieldPoint(-4.2, 0.1), 1));

    assertThat(spot.distanceTo(new FieldPoint(-4.4, 0.1))).isLessThan(0.25);
  }

  @ParameterizedTest
  @CsvSource({"2.6, true", "-2.6, false", "1, false"})
  void theMidfielderOnItsSideOffersAWingerAPassBack(double ballY, boolean offers) {
    stage.line("midfield").aside(0.2).set("shape.outlet", 12).ball(3.5, ballY).mate(3, 3.3, ballY);

    FieldPoint place = Searched.on(stage).analysis().place();

    assertThat(place.distanceTo(new FieldPoint(3.5, ballY)) < 1.1).isEqualTo(offers);
  }

  @ParameterizedTest
  @CsvSource({"-1.8, true", "-3.2, false"})
  void aSpareDefenderBarsTheWayOfADribblerWhoseChaserIsBehind(double chaserX, boolean bars) {
    stage
        .set("mark.back-up", 9)
        .ball(-2.6, 0)
        .rival(2, -2.5, 0)
        .mate(3, chaserX, 0)
        .self(-3.4, 2.5);

    assertThat(markingSpot().distanceTo(new FieldPoint(-3.41, 0)) < 0.1).isEqualTo(bars);
  }

  private Proposal marking() {
    Searched searched = Searched.on(stage);
    return new Marking(searched.finder()).propose(searched.analysis(), Sketch.NONE);
  }

  private FieldPoint markingSpot() {
    return spotOf(marking());
  }

  private static FieldPoint spotOf(Proposal proposal) {
    return proposal.location().orElseThrow().where().peak(FieldPoint.ORIGIN);
  }

  @Test
  void aKeeperWhoSweepsIsNotTakenForTheOffsideLine() {
    stage.withOffside().atBall(-2, 0).rival(1, 2.8, 0).rival(2, 1, 1).rival(3, 0.5, -1);

    assertThat(Searched.on(stage).analysis().board().offsideLine()).isEqualTo(1);
  }
}
