package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.truth.Event;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of the Standard Platform League's rules, called on players that break it. */
class SplRulesTest {
  private static final String FAR_OPPONENT = "{team: theirs, at: [1, -2.5]}";

  private static Puppets play(double ballX, double ballY, String players) {
    return Puppets.in(
        "pitch: spl\nnoise: 0\nobjects: [{kind: ball, at: ["
            + ballX
            + ", "
            + ballY
            + "]}]\nplayers: ["
            + players
            + "]");
  }

  private static Puppets match(double seconds) {
    return new Puppets(Scene.load("spl-match").withNoise(0), 1, seconds);
  }

  private static Action kick(double degrees) {
    return new Action.Kick(Math.toRadians(degrees), 1.6, 0, 0);
  }

  private static Action go(double x, double y) {
    return new Action.Move(new FieldPoint(x, y), 0, 1);
  }

  private static Action toKickOffPlace(Seat seat) {
    int number = seat.briefing().number();
    return go(-4 + 0.7 * (number - 1), number % 2 == 0 ? -1.5 : 1.5);
  }

  private static Puppets atSet() {
    Puppets run = match(600).order((seat, belief) -> toKickOffPlace(seat));
    assertThat(run.until(45, PlayMode.SET)).isTrue();
    return run.standStill();
  }

  private static List<String> fouls(Puppets run) {
    return run.events(Event.Type.FOUL).stream()
        .map(foul -> foul.team() + " " + foul.number() + " " + foul.detail())
        .toList();
  }

  @Test
  void goesThroughReadyAndSetToAKickOffWithTheClockStopped() {
    Puppets run = atSet();

    assertThat(run.game().clock()).isZero();
    assertThat(run.until(3, PlayMode.KICK_OFF)).isTrue();
    assertThat(run.percept(0).game().restart()).isEqualTo(Team.OURS);
    assertThat(run.percept(5).game().restart()).isEqualTo(Team.THEIRS);
    assertThat(run.run(9.5).game().mode()).isEqualTo(PlayMode.KICK_OFF);
    assertThat(run.run(1).game().mode())
        .as("the ball is free after 10 s")
        .isEqualTo(PlayMode.PLAY_ON);
    assertThat(fouls(run)).isEmpty();
  }

  @Test
  void tellsEachRobotWhereItWasPutInItsOwnFrame() {
    Puppets run = match(600);

    assertThat(run.percept(5).fix().orElseThrow().pose().position())
        .isEqualTo(run.percept(0).fix().orElseThrow().pose().position());
    assertThat(run.run(0.1).percept(0).fix()).isEmpty();
  }

  @Test
  void readyLastsAtMost45Seconds() {
    Puppets run =
        match(600)
            .order(
                (seat, belief) ->
                    go(-2 + Math.cos(belief.time() / 3), seat.briefing().number() - 3));

    run.until(60, PlayMode.SET);

    assertThat(run.truth().time()).isEqualTo(45);
  }

  @Test
  void removesADefenderInTheCircleAtSetFor15Seconds() {
    Puppets run = match(600).order(Team.THEIRS, 5, go(-0.4, 0));

    run.until(45, PlayMode.KICK_OFF);

    assertThat(fouls(run)).containsExactly("THEIRS 5 illegal position in set");
    assertThat(run.standStill().run(14.5).player(Team.THEIRS, 5).penalised()).isTrue();
    assertThat(run.run(1).player(Team.THEIRS, 5).penalised()).isFalse();
  }

  @Test
  void holdsARobotThatMovesInSetWhereItIs() {
    Puppets run = atSet().order(Team.OURS, 2, go(-1, 0)).run(8);

    assertThat(fouls(run)).containsExactly("OURS 2 motion in set");
    assertThat(run.player(Team.OURS, 2).pose().position().distanceTo(new FieldPoint(-3.3, -1.5)))
        .isLessThan(0.3);
  }

  @Test
  void removesADefenderThatEntersTheCircleBeforeTheBallIsInPlay() {
    Puppets run = atSet();
    run.until(3, PlayMode.KICK_OFF);

    run.order(Team.THEIRS, 5, new Action.Intercept()).run(9);

    assertThat(fouls(run)).containsExactly("THEIRS 5 illegal position");
  }

  @Test
  void aGoalLeadsToTheOtherTeamsKickOff() {
    Puppets run = play(3, 0, "{at: [2.5, 0]}, " + FAR_OPPONENT).order(Team.OURS, 1, kick(0));

    assertThat(run.until(10, PlayMode.READY)).isTrue();
    assertThat(run.game().ours()).isEqualTo(1);
    assertThat(run.game().restart()).isEqualTo(Team.THEIRS);
    assertThat(run.percept(1).game().theirs()).isEqualTo(1);
  }

  @ParameterizedTest(name = "{4}")
  @CsvSource({
    "1, 2, 90, 0.5, KICK_IN, 1, 3",
    "3.5, 2, 0, 3, GOAL_KICK, 3.9, 1.1",
    "-3.5, -2, 180, -3, CORNER_KICK, -4.5, -3"
  })
  void theBallOutGivesTheOtherTeamARestart(
      double x,
      double y,
      double degrees,
      double playerX,
      PlayMode mode,
      double spotX,
      double spotY) {
    Puppets run =
        play(x, y, "{at: [" + playerX + ", " + y + "]}, " + FAR_OPPONENT)
            .order(Team.OURS, 1, kick(degrees));

    assertThat(run.until(15, mode)).isTrue();
    assertThat(run.game().restart()).isEqualTo(Team.THEIRS);
    assertThat(run.ball().distanceTo(new FieldPoint(spotX, spotY))).isLessThan(0.01);
    double inward = run.ball().mirrored().directionTo(FieldPoint.ORIGIN);
    assertThat(
            run.order(Team.THEIRS, 1, new Action.Kick(inward, 1, 0, 0)).until(31, PlayMode.PLAY_ON))
        .isTrue();
    assertThat(run.run(1).ball().distanceTo(new FieldPoint(spotX, spotY))).isGreaterThan(0.1);
  }

  @Test
  void removesAnOpponentThatDoesNotClearOffAndFreesTheBallAfter30Seconds() {
    Puppets run =
        play(1, 2.7, "{at: [1, 2.4], facing: 90}, " + FAR_OPPONENT).order(Team.OURS, 1, kick(90));
    run.until(5, PlayMode.KICK_IN);

    assertThat(fouls(run.order(Team.OURS, 1, go(1, 2.6)).run(9.5))).isEmpty();
    assertThat(fouls(run.run(1))).containsExactly("OURS 1 illegal position");
    assertThat(run.run(19).game().mode()).isEqualTo(PlayMode.KICK_IN);
    assertThat(run.run(1).game().mode()).isEqualTo(PlayMode.PLAY_ON);
  }

  @Test
  void aGoalStraightFromAKickInGivesAGoalKick() {
    Puppets run =
        play(-3, 2.7, "{at: [-3, 2]}, {team: theirs, at: [-2, 2.5]}").order(Team.OURS, 1, kick(90));
    run.until(10, PlayMode.KICK_IN);
    double atGoal = run.ball().mirrored().directionTo(new FieldPoint(4.5, 0));

    run.order(
        (seat, belief) ->
            seat.team() == Team.OURS ? go(-1, 1) : new Action.Kick(atGoal, 1.8, 0, 0));

    assertThat(run.until(25, PlayMode.GOAL_KICK)).isTrue();
    assertThat(fouls(run)).containsExactly("THEIRS 0 not indirect");
    assertThat(run.game().theirs()).isZero();
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource({"0, 2.5, PLAY_ON", "0, 0.3, INDIRECT_FREE_KICK", "3.5, 0.3, PENALTY_KICK"})
  void removesARobotThatPushes(double x, double ballY, PlayMode mode) {
    Puppets run =
        play(
            x - 0.2,
            ballY,
            "{at: ["
                + x
                + ", 0]}, "
                + FAR_OPPONENT
                + ", {team: theirs, at: ["
                + (x + 0.5)
                + ", 0]}");

    run.order(
            (seat, belief) -> seat.briefing().number() == 2 ? go(-x + 0.3, 0) : new Action.Stand())
        .blind()
        .until(6, Event.Type.FOUL);

    assertThat(fouls(run)).containsExactly("THEIRS 2 pushing");
    assertThat(run.game().mode()).isEqualTo(mode);
  }

  @Test
  void aRobotWhoseTargetIsTakenByAnOpponentDoesNotPushIt() {
    Puppets run = play(2, 2, "{at: [-1, 0]}, {team: theirs, at: [0, 0]}");

    run.order(Team.OURS, 1, go(0, 0)).run(15);

    assertThat(fouls(run)).isEmpty();
    assertThat(run.player(Team.OURS, 1).pose().position().distanceTo(FieldPoint.ORIGIN))
        .isLessThan(0.45);
  }

  @Test
  void leavingTheFieldCosts45SecondsAndTenMoreEachTime() {
    Puppets run = play(2, 0, "{at: [-1, 3]}, " + FAR_OPPONENT).order(Team.OURS, 1, go(-2, 6));

    for (int seconds : new int[] {45, 55}) {
      assertThat(run.until(10, Event.Type.FOUL)).isTrue();
      assertThat(run.run(seconds - 0.5).percept(0).condition().penalised()).isTrue();
      assertThat(run.player(Team.OURS, 1).pose())
          .isEqualTo(new Pose(new FieldPoint(-3.2, 3.5), -Math.PI / 2));
      assertThat(run.run(0.7).percept(0).condition().penalised()).isFalse();
    }
    assertThat(fouls(run)).containsOnly("OURS 1 leaving the field");
  }

  @Test
  void removesTheFourthRobotInItsOwnGoalArea() {
    Puppets run =
        play(
            2,
            0,
            "{at: [-4.2, 0]}, {at: [-4.2, 0.5]}, {at: [-4.2, 1]}, {at: [-3.5, -0.6]}, "
                + FAR_OPPONENT);

    run.order(Team.OURS, 4, go(-4.2, -0.6)).run(5);

    assertThat(fouls(run)).containsExactly("OURS 4 illegal position");
  }

  @Test
  void aTeamThatKeepsToTheStatedRateStaysWithinItsBudgetAndOneThatChattersLosesItsGoals() {
    Puppets run =
        play(3, 0, "{at: [2.5, 0]}, {at: [-2, 0]}, " + FAR_OPPONENT).order(Team.OURS, 1, kick(0));
    run.until(10, Event.Type.GOAL);
    double rate =
        run.simulation().seats().get(0).briefing().fixture().orElseThrow().messagesPerSecond();
    run.order((seat, belief) -> go(-2, seat.briefing().number()))
        .talk(seat -> seat.briefing().number() == 2);

    assertThat(run.run(0.1 * rate * 600).game().ours()).isEqualTo(1);
    assertThat(run.percept(0).heard()).containsExactly(new Message(2));
    assertThat(run.percept(2).heard()).isEmpty();
    assertThat(run.run(10).game().ours()).isZero();
    assertThat(fouls(run)).contains("OURS 2 too many messages");
  }

  @Test
  void theSecondHalfBeginsFromTheTouchlinesWithTheirKickOff() {
    Puppets run = match(20).order((seat, belief) -> toKickOffPlace(seat));
    run.until(60, PlayMode.KICK_OFF);

    assertThat(run.until(11, PlayMode.READY)).isTrue();
    assertThat(run.game().restart()).isEqualTo(Team.THEIRS);
    assertThat(run.truth().players())
        .allMatch(player -> Math.abs(player.pose().position().y()) > 2.9);
    assertThat(run.until(70, PlayMode.OVER)).isTrue();
    assertThat(run.game().clock()).isEqualTo(20);
  }
}
