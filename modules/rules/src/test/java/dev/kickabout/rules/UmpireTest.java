package dev.kickabout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.event.TruthEvents;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UmpireTest {
  private static final Pitch PITCH = PitchFile.builtIn("soccer-2d");

  private final List<Breach> breaches = new ArrayList<>();
  private final List<String> events = new ArrayList<>();
  private Umpire umpire = umpire("true", Team.OURS);
  private List<Order> orders = List.of();
  private double time;
  private double ballX;
  private double fourX = -20;
  private PlayMode mode = PlayMode.PLAY_ON;

  private static Umpire umpire(String rule, Team side) {
    TeamSheet team = TeamSheet.inLines(Collections.nCopies(11, "attack"));
    return new Umpire(
        Rulebook.ofOptions(List.of(rule)).bind(team), TruthEvents.of(Optional.of(PITCH), side));
  }

  private void moment(Event... happened) {
    Truth.TruePlayer four =
        new Truth.TruePlayer(
            Team.OURS, 4, new Pose(new FieldPoint(fourX, 0), 0), Vector.ZERO, 0, false);
    time++;
    Umpire.Ruling ruling =
        umpire.observe(
            new Truth(
                time,
                new GameState(mode, Team.NEITHER, 0, 0, time),
                Optional.of(new Truth.TrueBall(new FieldPoint(ballX, 0), Vector.ZERO, 0)),
                List.of(four),
                List.of(),
                List.of(),
                List.of(happened)),
            orders);
    breaches.addAll(ruling.breaches());
    ruling.occurrences().forEach(step -> events.add(step.step().events().toString()));
  }

  /** The kick has sent the ball far on by the moment that tells of it. */
  private void kick(Team team, int shirt, double x) {
    ballX = x;
    moment();
    ballX = x + 3;
    moment(new Event(Event.Type.KICK, team, shirt, ""));
  }

  @Test
  void derivesEachEventAsTheContractSays() {
    kick(Team.OURS, 7, 10);
    kick(Team.OURS, 7, 12);
    kick(Team.OURS, 9, 10);
    kick(Team.OURS, 7, 7.8);
    kick(Team.THEIRS, 3, 5);
    kick(Team.OURS, 9, 0);
    moment(new Event(Event.Type.RESTART, Team.OURS, 0, ""));
    kick(Team.OURS, 2, -9);

    assertThat(events)
        .containsExactly(
            "[RESTART]",
            "[TOUCH]",
            "[TOUCH]",
            "[TOUCH, PASS]",
            "[TOUCH, PASS, BACKWARD]",
            "[THEIR_TOUCH, LOST]",
            "[TOUCH, WON]",
            "[RESTART]",
            "[TOUCH]");
  }

  @Test
  void forTheOtherTeamBackwardIsTheOtherWay() {
    umpire = umpire("!(pass & backward)", Team.THEIRS);
    kick(Team.THEIRS, 2, 0);
    kick(Team.THEIRS, 3, -10);
    kick(Team.THEIRS, 5, 0);

    assertThat(breaches)
        .singleElement()
        .extracting(Breach::shirt, Breach::time)
        .containsExactly(5, 6.0);
  }

  @Test
  void aStayInAZoneIsOneBreachAndCountsOnlyInOpenPlay() {
    umpire = umpire("!(in 4 their-half)", Team.OURS);
    moment();
    mode = PlayMode.FREE_KICK;
    fourX = 5;
    moment();
    assertThat(breaches).isEmpty();

    mode = PlayMode.PLAY_ON;
    kick(Team.OURS, 7, 0);
    kick(Team.OURS, 9, 5);
    assertThat(breaches).extracting(Breach::shirt).containsExactly(4);

    fourX = -5;
    moment();
    fourX = 5;
    moment();
    assertThat(breaches).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"!pass", "H(!pass)", "(in 4 their-half) & !pass"})
  void neitherABreachNorAnotherThatStandsHidesTheNext(String rule) {
    umpire = umpire(rule, Team.OURS);
    kick(Team.OURS, 7, 0);
    breaches.clear();
    kick(Team.OURS, 9, 5);
    kick(Team.OURS, 7, 10);

    assertThat(breaches).extracting(Breach::shirt).containsExactly(9, 7);
  }

  @Test
  void aStoppageIsNoTimeToJudgeAPlayersPlace() {
    umpire = umpire("(in ball our-half) -> !(in 4 their-half)", Team.OURS);
    ballX = 40;
    fourX = 40;
    moment();
    mode = PlayMode.BEFORE_KICK_OFF;
    ballX = 0;
    moment();
    assertThat(breaches).isEmpty();

    mode = PlayMode.PLAY_ON;
    moment();

    assertThat(breaches).hasSize(1);
  }

  @Test
  void aDeadlineIsBrokenWhenItPassesWithNoEvent() {
    umpire = umpire("!throughout(2.5 s, in ball our-box)", Team.OURS);
    ballX = -50;
    IntStream.range(0, 9).forEach(second -> moment());

    assertThat(breaches).extracting(Breach::time).containsExactly(4.0);
  }

  @Test
  void anOrderCountsFromTheEndOfItsGraceUntilItIsDropped() {
    orders = List.of(new Order("alone", "!pass"));
    kick(Team.OURS, 7, 0);
    moment(new Event(Event.Type.KICK, Team.OURS, 8, ""));
    kick(Team.OURS, 9, 5);
    orders = List.of();
    kick(Team.OURS, 10, 10);

    assertThat(breaches).extracting(Breach::shirt).containsExactly(9);
  }

  @Test
  void whoeverIsStillInAZoneWhenTheGraceEndsBreaksTheOrder() {
    fourX = 5;
    orders = List.of(new Order("home", "!(in 4 their-half)"));
    IntStream.range(0, 9).forEach(second -> moment());

    assertThat(breaches).extracting(Breach::time).containsExactly(4.0);
    assertThat(umpire.statuses().values()).containsExactly(RuleStatus.KEPT, RuleStatus.BROKEN);
  }

  @Test
  void aRuleKeepsItsPastWhileOrdersComeAndGoAndAnOrdersPastBeginsWithIt() {
    umpire = umpire("goal -> O pass", Team.OURS);
    kick(Team.OURS, 7, 0);
    kick(Team.OURS, 9, 5);
    orders =
        List.of(new Order("wide", "!(in ball left-wing)"), new Order("again", "goal -> O pass"));
    moment();
    orders = orders.subList(1, 2);
    moment();

    assertThat(umpire.statuses().values()).containsExactly(RuleStatus.KEPT, RuleStatus.NO_GOAL_YET);
  }
}
