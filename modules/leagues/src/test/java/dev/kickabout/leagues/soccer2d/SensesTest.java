package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.order.Call;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensesTest {
  private final Senses senses = new Senses("Us", Side.RIGHT, 11);
  private int cycle;

  private Percept after(String... messages) {
    Arrays.stream(messages).map(Lines::term).forEach(senses::receive);
    senses.begin(BodyReport.of(Lines.term(Lines.body(cycle, 0, 0))));
    senses.receive(Lines.term(Lines.see(cycle)));
    Percept percept = senses.percept();
    senses.believe(Lines.belief(percept));
    return percept;
  }

  private Percept afterCalls(String calls) {
    return after(
        Arrays.stream(calls.split(" "))
            .map(call -> "(hear " + cycle + " referee " + call + ")")
            .toArray(String[]::new));
  }

  @Test
  void theRightTeamAttacksPlusXAndItsLeftIsPlusY() {
    Pitch pitch = senses.briefing(11).fixture().orElseThrow().pitch();
    List<Sighting> seen = after().look().orElseThrow().sightings();

    assertThat(pitch.marks())
        .contains(new Mark(Kinds.GOALPOST, "f g l b", new FieldPoint(52.5, 7.01)));
    assertThat(seen)
        .extracting(sighting -> sighting.identity().team())
        .containsSubsequence(Team.OURS, Team.THEIRS, Team.NEITHER);
    Sighting ball = seen.get(2);
    assertThat(ball.at().bearing()).isCloseTo(Math.toRadians(-20), within(1e-9));
    assertThat(ball.motion().orElseThrow().velocity().length()).isCloseTo(2, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({
    "play_on kick_in_r, KICK_IN, OURS",
    "play_on offside_r, STOPPED, THEIRS",
    "play_on goal_r_1, BEFORE_KICK_OFF, THEIRS",
    "play_on goal_kick_l, GOAL_KICK, THEIRS",
    "play_on half_time half_time before_kick_off, BEFORE_KICK_OFF, OURS",
    "indirect_free_kick_r yellow_card_l_4 human_judge, INDIRECT_FREE_KICK, OURS",
    "time_up time_over play_on, OVER, NEITHER"
  })
  void callsBecomeModesFromOurPointOfView(String calls, PlayMode mode, Team restart) {
    GameState game = afterCalls(calls).game();

    assertThat(game.mode()).isEqualTo(mode);
    assertThat(game.restart()).isEqualTo(restart);
  }

  @Test
  void playGoesOnOnceTheClockShowsThatTheCallWasLost() {
    afterCalls("foul_charge_l");
    cycle = 5;

    assertThat(after().game().mode()).isEqualTo(PlayMode.PLAY_ON);
  }

  @Test
  void aNewPlayerTypeIsToldOnce() {
    Briefing briefing = senses.briefing(11);
    Percept percept =
        after("(player_type (id 3)(kickable_margin 0.8))", "(change_player_type 11 3)");

    assertThat(briefing.body().with(percept.condition().refit()).build().reach())
        .isCloseTo(1.185, within(1e-9));
    assertThat(after("(change_player_type 11)").condition().refit()).isEmpty();
  }

  @Test
  void onlyTeammatesAreHeard() {
    Percept percept =
        after(
            "(hear 0 self \"0000000001\")",
            "(hear 0 20 opp \"0000000002\")",
            "(hear 0 20 our 4 \"0000000003\")",
            "(hear 0 20 our 5 \"short\")");

    assertThat(percept.heard()).containsExactly(new Message(3));
  }

  @Test
  void aPenaltyAtOurOwnGoalTurnsThePitchRoundAndOnlyTheTakerPlays() {
    Briefing taker = senses.briefing(11);
    Briefing bystander = new Briefing(10, 11, taker.body(), taker.fixture());
    after();
    Percept percept = afterCalls("penalty_onfield_r penalty_setup_r penalty_taken_r");
    ShootOut shootOut = senses.calls().shootOut();
    Intent wish =
        new Intent(
            new Action.Intercept(), new Gaze(FieldPoint.ORIGIN, 1), Optional.empty(), Set.of());
    Self self = Lines.belief(percept).self();

    assertThat(percept.fix().orElseThrow().pose().position().x()).isEqualTo(10);
    assertThat(percept.look().orElseThrow().sightings().get(1).identity().name())
        .isEqualTo("f g l b");
    assertThat(shootOut.allowed(wish, taker, PlayMode.PLAY_ON, self, 42.5)).isEqualTo(wish);
    assertThat(shootOut.allowed(wish, taker, PlayMode.STOPPED, self, 42.5).action())
        .isEqualTo(new Action.Move(new FieldPoint(9.2, 0), 0, 0.9));
    assertThat(shootOut.allowed(wish, bystander, PlayMode.PLAY_ON, self, 42.5).action())
        .isInstanceOf(Action.Move.class);
  }

  @Test
  void ourCoachsOrdersCountFromTheirTimeWithStoppagesAndWithoutTheWaitForKickOff() {
    List<Call> calls =
        List.of(
            Call.giving(0.5, new Order("ä \"b\"", "!(pass & backward)")),
            Call.dropping(0.7, "ä \"b\""));
    String piece = OrderCodec2d.pieces(calls, 0).get(0);
    String theirs =
        OrderCodec2d.pieces(List.of(Call.giving(0, new Order("theirs", "!goal"))), 0).get(0);
    for (int kind = 0; kind < OrderCodec2d.KINDS; kind++) {
      String message = OrderCodec2d.message(piece, kind);
      assertThat(OrderCodec2d.read(Lines.term(message)).values()).containsExactlyElementsOf(calls);
      assertThat(message).as("the server takes no longer name").doesNotContainPattern("\\w{9}");
    }
    after("(hear 0 online_coach_left " + OrderCodec2d.message(theirs, 0) + ")");
    after("(hear 0 online_coach_right " + OrderCodec2d.message(piece, 2) + ")");
    IntStream.range(0, 9).forEach(step -> assertThat(after().orders()).isEmpty());
    cycle = 3;
    afterCalls("play_on");

    assertThat(List.of(afterCalls("goal_r_1"), after(), after(), after()))
        .extracting(percept -> percept.orders().size())
        .containsExactly(0, 1, 1, 0);
  }
}
