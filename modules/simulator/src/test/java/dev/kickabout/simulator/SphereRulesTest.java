package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.truth.Event;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The 2006 league's referee, catch, beam and speech. */
class SphereRulesTest {
  private static final String FAR_OPPONENTS =
      "{team: theirs, at: [51, -30]}, {team: theirs, at: [51, -28]}";

  private static Puppets play(double x, double y, String players) {
    return Puppets.in(
        "pitch: sphere-2006\nbody: sphere\nobjects: [{kind: ball, at: ["
            + x
            + ", "
            + y
            + "]}]\nplayers: ["
            + players
            + "]");
  }

  private static Puppets kickOnce(Puppets run, double degrees, double speed, double elevation) {
    run.order(
        Team.OURS,
        1,
        new Action.Kick(Math.toRadians(degrees), speed, Math.toRadians(elevation), 0));
    assertThat(run.until(10, Event.Type.KICK)).isTrue();
    return run.standStill();
  }

  @Test
  void beamsOnlyBeforeAHalfAndOnlyIntoTheOwnHalf() {
    Puppets run =
        new Puppets(Scene.load("stadium"), 1, 600)
            .order(Team.THEIRS, 2, new Action.Place(new FieldPoint(5, 20)));

    assertThat(run.run(0.4).percept(12).condition().carried()).isTrue();
    assertThat(run.player(Team.THEIRS, 2).pose().position().distanceTo(new FieldPoint(0, -20)))
        .isLessThan(0.2);
    assertThat(run.game().clock()).isZero();
    run.standStill().until(2, PlayMode.KICK_OFF);
    run.order(Team.OURS, 1, new Action.Place(new FieldPoint(-5, 0))).run(1);
    assertThat(run.player(Team.OURS, 1).pose().position().x()).isLessThan(-46);
  }

  @Test
  void keepsDefendersOutOfTheCircleUntilTheKickOffIsTaken() {
    Puppets run = play(0, 0, "{at: [-2, 0]}, {team: theirs, at: [3, 0]}");

    run.until(3, PlayMode.KICK_OFF);

    assertThat(run.player(Team.THEIRS, 1).pose().position().x()).isBetween(15.15, 17.15);
    assertThat(kickOnce(run, 0, 3, 0).game().mode()).isEqualTo(PlayMode.PLAY_ON);
  }

  @Test
  void aGoalLeadsToTheOtherTeamsKickOffAfterThreeSeconds() {
    Puppets run = kickOnce(play(45, 0, "{at: [44, 0]}, " + FAR_OPPONENTS), 0, 13, 0);

    assertThat(run.until(2, Event.Type.GOAL)).isTrue();
    assertThat(run.run(2.6).game().mode()).isEqualTo(PlayMode.BEFORE_KICK_OFF);
    assertThat(run.run(0.6).percept(1).game())
        .extracting(GameState::mode, GameState::restart, GameState::theirs)
        .containsExactly(PlayMode.KICK_OFF, Team.OURS, 1);
    assertThat(run.player(Team.OURS, 1).pose().position().x()).isLessThan(-9.15);
  }

  @ParameterizedTest(name = "{4} after a kick at {3} degrees")
  @CsvSource({
    "10, 30, 90, 0, KICK_IN, 10, 34",
    "45, 10, 0, 0, GOAL_KICK, 47.5, 0",
    "48, 0, 0, 45, GOAL_KICK, 47.5, 0",
    "-45, -10, 180, 0, CORNER_KICK, -52.45, -33.95"
  })
  void theBallOutGivesTheOtherTeamARestart(
      double x,
      double y,
      double degrees,
      double elevation,
      PlayMode mode,
      double spotX,
      double spotY) {
    Puppets run =
        kickOnce(
            play(x, y, "{at: [" + (x - 1) + ", " + y + "]}, " + FAR_OPPONENTS),
            degrees,
            13,
            elevation);

    assertThat(run.until(4, mode)).isTrue();
    assertThat(run.game().restart()).isEqualTo(Team.THEIRS);
    assertThat(run.ball().distanceTo(new FieldPoint(spotX, spotY))).isLessThan(0.4);
    assertThat(run.player(Team.OURS, 1).pose().position().distanceTo(run.ball()))
        .isGreaterThan(9.15);
  }

  @Test
  void aGoalKickMustLeaveTheAreaAndIsDroppedAtItsCornerAfter30Seconds() {
    Puppets run = kickOnce(play(45, 10, "{at: [44, 10]}, {team: theirs, at: [50, 0]}"), 0, 13, 0);
    run.until(4, PlayMode.GOAL_KICK);
    run.order(Team.THEIRS, 1, new Action.Kick(0, 2, 0, 0)).until(5, Event.Type.KICK);

    assertThat(run.standStill().run(20).game().mode()).isEqualTo(PlayMode.GOAL_KICK);
    assertThat(run.until(10, PlayMode.PLAY_ON)).isTrue();
    assertThat(run.ball()).isEqualTo(new FieldPoint(36, 20.16));
  }

  @ParameterizedTest(name = "second-last defender at {0}")
  @CsvSource({"19, FREE_KICK", "21, PLAY_ON"})
  void aReceiverBeyondTheSecondLastDefenderIsOffside(double defenderX, PlayMode mode) {
    Puppets run =
        play(
            10,
            0,
            "{at: [9, 0]}, {at: [20, 0]}, {team: theirs, at: [50, 0]}, {team: theirs, at: ["
                + defenderX
                + ", 20]}");

    kickOnce(run, 0, 7, 0).order(Team.OURS, 2, new Action.Kick(Math.PI, 2, 0, 1)).run(6);

    assertThat(run.game().mode()).isEqualTo(mode);
    assertThat(run.events(Event.Type.FOUL)).hasSize(mode == PlayMode.FREE_KICK ? 1 : 0);
  }

  @Test
  void theKeeperCatchesAShotAndOthersAreMovedAway() {
    Puppets run =
        kickOnce(
            play(42, 0, "{at: [41, 0]}, {at: [50, 2]}, {team: theirs, at: [51, 1]}"), 0, 12, 0);

    assertThat(run.order(Team.THEIRS, 1, new Action.Catch()).until(3, Event.Type.CATCH)).isTrue();
    assertThat(run.truth().ball().orElseThrow().velocity().length()).isLessThan(1.5);
    assertThat(run.player(Team.OURS, 2).pose().position().distanceTo(run.ball())).isGreaterThan(4);
    assertThat(run.game().ours()).isZero();
  }

  @Test
  void aTeammateWithin50MetresHearsOneMessageInEverySecondPercept() {
    Puppets run =
        play(9, 9, "{at: [0, 0]}, {at: [2, 0]}, {at: [-49, 20]}, {team: theirs, at: [3, 0]}");
    int[] heard = new int[4];

    run.talk(seat -> seat.team() == Team.OURS && seat.briefing().number() == 1);
    for (int cycle = 0; cycle < 10; cycle++) {
      run.step();
      Arrays.setAll(heard, seat -> heard[seat] + run.percept(seat).heard().size());
    }

    assertThat(heard).containsExactly(0, 5, 0, 0);
  }

  @Test
  void theClockStopsAtHalfTimeAndTheOtherTeamKicksOff() {
    Puppets run = new Puppets(Scene.load("stadium"), 1, 20).run(13);

    assertThat(run.game())
        .isEqualTo(new GameState(PlayMode.BEFORE_KICK_OFF, Team.THEIRS, 0, 0, 10));
    assertThat(run.until(12, PlayMode.OVER)).isTrue();
    assertThat(run.truth().time()).isEqualTo(24);
  }
}
