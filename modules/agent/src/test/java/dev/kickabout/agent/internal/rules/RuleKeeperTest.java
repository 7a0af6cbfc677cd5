package dev.kickabout.agent.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From what a player feels, sees and hears to what the rules let it do. */
class RuleKeeperTest {
  private static final String PASS_FIRST = "goal -> (!(won | restart) S pass)";

  private final Stage stage = new Stage();

  /** Number 3 kicks the ball from the centre spot to number 2, who is told of it. */
  private RuledPlayer afterThreesKick(String rule, boolean told) {
    Stage threes = new Stage().shirt(3).atBall(0, 0);
    RuledPlayer three = new RuledPlayer(threes, rule);
    RuledPlayer two = new RuledPlayer(stage.ball(0, 0).self(2.4, 0), rule);
    threes.swing(1.2, 0, 1).rolling(1.2, 0);
    three.play(1);
    stage.rolling(1.2, 0);
    two.play(1);
    if (told) {
      stage.hear(three.said.get(0));
    }
    two.play(40);
    return two;
  }

  @Test
  void aPassThatWasToldOfMakesTheShotLawfulAndAnUnexplainedBallDoesNot() {
    assertThat(afterThreesKick(PASS_FIRST, true).onShot().permitted()).isTrue();
    Ruling unexplained = afterThreesKick(PASS_FIRST, false).onShot();
    assertThat(unexplained.permitted()).isFalse();
    assertThat(unexplained.rule()).isEqualTo(PASS_FIRST);
  }

  @Test
  void aReceiverCountsThePassFromWhenTheBallIsAtItsFeet() {
    RuledPlayer two = afterThreesKick(PASS_FIRST, true);
    assertThat(two.passedAt()).isCloseTo(4.3, within(1e-6));
    stage.self(-2, 0);
    two.play(1);
    assertThat(two.passedAt()).isInfinite();
  }

  @Test
  void anOpponentsKickARestartOrTheirsUndoesThePass() {
    List<Consumer<RuledPlayer>> upsets =
        List.of(
            two -> stage.rival(2, 2.6, 0).self(0, 2).rolling(-1.5, 0),
            two -> {
              stage.game(PlayMode.KICK_IN, Team.THEIRS);
              two.play(1);
              stage.game(PlayMode.PLAY_ON, Team.NEITHER);
            },
            two -> {
              stage.game(PlayMode.STOPPED, Team.NEITHER);
              two.play(1);
              stage.game(PlayMode.PLAY_ON, Team.NEITHER);
            });
    for (Consumer<RuledPlayer> upset : upsets) {
      RuledPlayer two = afterThreesKick(PASS_FIRST, true);
      upset.accept(two);
      two.play(2);
      assertThat(two.onShot().permitted()).isFalse();
      stage.rival(2, 4, 3);
    }
  }

  @Test
  void thePolicyCountsAPassAsProgressAndACarryAsASetback() {
    RuledPlayer player = new RuledPlayer(stage.atBall(0, 0), PASS_FIRST);
    Ruling pass = player.on(Outcome.Result.PASSED, 3, 1, 2);
    Ruling carry = player.on(Outcome.Result.KEPT, 0, 1, 0);
    assertThat(List.of(pass.setback(), carry.setback())).containsExactly(0.0, 1.0);
    assertThat(List.of(pass.shotMayFollow(), carry.shotMayFollow())).containsExactly(true, false);
    stage.set("rules.pursuit", 0);
    player.play(1);
    assertThat(player.on(Outcome.Result.KEPT, 0, 1, 0).setback()).isZero();
  }

  @Test
  void aKickThatCouldStrayIntoTheGoalCountsAsAShot() {
    RuledPlayer player = new RuledPlayer(stage.atBall(3.5, 0), PASS_FIRST);
    assertThat(player.on(Outcome.Result.KEPT, 0, 4.3, 0).permitted()).isFalse();
    assertThat(player.on(Outcome.Result.KEPT, 0, 3.7, 0).permitted()).as("too soft").isTrue();
    assertThat(player.on(Outcome.Result.KEPT, 0, 4.1, 1).permitted()).as("wide").isTrue();
  }

  @Test
  void aPassSoNearlySquareThatItMayEndBackwardIsRefusedToo() {
    RuledPlayer player = new RuledPlayer(stage.atBall(0, 0), "!(pass & backward)");
    assertThat(
            DoubleStream.of(-1, -0.05, 0.5)
                .mapToObj(x -> player.on(Outcome.Result.PASSED, 3, x, 2).permitted()))
        .containsExactly(false, false, true);
    assertThat(player.rules().mayReceive(new FieldPoint(1, 0), FieldPoint.ORIGIN)).isFalse();
    assertThat(player.rules().mayReceive(FieldPoint.ORIGIN, new FieldPoint(1, 0))).isTrue();
    Option first =
        Option.of(
            "pass",
            new Action.Kick(0, 1, 0, 0),
            FieldPoint.ORIGIN,
            1,
            new Outcome(Outcome.Result.PASSED, 1, 3, new FieldPoint(2, 0)),
            FieldPoint.ORIGIN);
    assertThat(player.rules().permitOnward(first, 1, new FieldPoint(1, 0))).isFalse();
    assertThat(player.rules().permitOnward(first, 1, new FieldPoint(3, 0))).isTrue();
  }

  @Test
  void aBallThatWouldOnlyCrossAForbiddenZoneIsNotPlayed() {
    RuledPlayer player = new RuledPlayer(stage.atBall(-1.5, 0), "!(in ball centre-circle)");
    assertThat(player.on(Outcome.Result.PASSED, 3, 1.5, 0).permitted()).isFalse();
    assertThat(player.on(Outcome.Result.PASSED, 3, -1.5, 2).permitted()).isTrue();
  }

  @Test
  void aLossThatIsOnlyPossibleIsARegretAndForbidsNothing() {
    RuledPlayer player = new RuledPlayer(stage.atBall(0, 0), "!lost");
    FieldPoint to = new FieldPoint(1, 1);
    Ruling ruling =
        player
            .rules()
            .on(
                Option.of(
                    "pass",
                    new Action.Kick(0.8, 1, 0, 0),
                    FieldPoint.ORIGIN,
                    1,
                    new Outcome(Outcome.Result.PASSED, 0.7, 3, to),
                    to));
    assertThat(ruling.permitted()).isTrue();
    assertThat(ruling.regret()).isCloseTo(0.3, within(1e-9));
  }

  @Test
  void aPlayerKeepsAMarginFromAZoneAndOnlyItsOwnShirtIsBound() {
    Rules rules = new RuledPlayer(stage.self(-2, 0), "!(in 2 their-half)").rules();
    assertThat(
            DoubleStream.of(-0.36, -0.3, 1).mapToObj(x -> rules.mayStand(2, new FieldPoint(x, 0))))
        .containsExactly(true, false, false);
    assertThat(rules.mayStand(3, new FieldPoint(1, 0))).isTrue();
    assertThat(rules.mayTouch(2, new FieldPoint(1, 0), 0)).isFalse();
  }

  @ParameterizedTest(name = "the ball leaves at {0} m/s")
  @CsvSource({"1.2, false, 1", "0, true, 0"})
  void aSwingCountsAsATouchAndIsToldOnlyOnceTheBallIsSeenToGo(
      double speed, boolean mayTouchAgain, int messages) {
    RuledPlayer player =
        new RuledPlayer(stage.atBall(0, 0), "!touch | pass | won | Y(!touch S restart)");
    assertThat(player.rules().mayTouchTwice(FieldPoint.ORIGIN, 0)).isFalse();
    stage.swing(1.2, 0, 0.9).rolling(speed, 0);
    assertThat(player.play(1).mayTouch(2, FieldPoint.ORIGIN, 0)).isFalse();
    assertThat(player.said).isEmpty();
    assertThat(player.play(10).mayTouch(2, FieldPoint.ORIGIN, 0)).isEqualTo(mayTouchAgain);
    assertThat(player.said).hasSize(messages);
  }

  @Test
  void aTouchIsRepeatedAsOftenAsThePlaybookSaysAndNeverPastTheBudget() {
    RuledPlayer player =
        new RuledPlayer(stage.atBall(0, 0).set("speech.touch-repeats", 3), "!(pass & backward)");
    stage.swing(0.3, 0, 1);
    player.play(10);
    assertThat(player.said).hasSize(3);
    for (int touch = 0; touch < 40; touch++) {
      stage.swing(0.3, 0, 1);
      player.play(1);
    }
    assertThat(player.said).as("70% of 90% of a third of 120 messages").hasSize(25);
  }

  @Test
  void theScoreIsAStateAndEachGoalAnEvent() {
    RuledPlayer shy = new RuledPlayer(stage.atBall(0, 0), "leading -> !(touch 2)");
    stage.score(1, 0);
    assertThat(shy.play(1).mayTouch(2, FieldPoint.ORIGIN, 0)).isFalse();
    RuledPlayer modest = new RuledPlayer(stage, "goal -> Y(!goal S conceded)");
    stage.score(1, 1);
    modest.play(1);
    assertThat(modest.onShot().permitted()).isTrue();
    stage.score(2, 1);
    modest.play(1);
    assertThat(modest.onShot().permitted()).isFalse();
  }

  @Test
  void aDeadlineForbidsWhatWouldEndTooLate() {
    RuledPlayer player = new RuledPlayer(stage.atBall(0, 0), "goal -> within(5 s, restart)");
    assertThat(player.onShot().permitted()).isTrue();
    player.play(30);
    assertThat(player.onShot().permitted()).isFalse();
  }

  @Test
  void whileNobodyPlaysTheBallThePlayerComesToRiskMore() {
    RuledPlayer player =
        new RuledPlayer(
            stage.atBall(0, 0).set("rules.patience-seconds", 4),
            "!(touch 2) | Y(!(touch 2) S restart)");
    stage.swing(0.01, 0, 0.3);
    assertThat(player.play(25).mayTouch(2, FieldPoint.ORIGIN, 0)).isFalse();
    assertThat(player.play(10).mayTouch(2, FieldPoint.ORIGIN, 0)).isTrue();
  }

  @Test
  void withNoRuleNothingIsAskedOrSaid() {
    RuledPlayer player = new RuledPlayer(stage.atBall(0, 0));
    stage.swing(1, 0, 1);
    assertThat(player.play(3)).isSameAs(Rules.NONE);
    assertThat(player.said).isEmpty();
  }
}
