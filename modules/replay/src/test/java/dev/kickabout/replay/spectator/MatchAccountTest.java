package dev.kickabout.replay.spectator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MatchAccountTest {
  private static final Vector AT_GOAL = new Vector(20, 0);
  private static final Vector ACROSS = new Vector(0, 20);

  private final Pitch pitch = PitchFile.builtIn("soccer-2d");
  private final MatchAccount account = new MatchAccount(Narration.of(Optional.of(pitch)));
  private final List<Happening> story = new ArrayList<>();
  private FieldPoint ball = new FieldPoint(40, 0);
  private int seconds;
  private int ours;
  private int theirs;

  @Test
  void aDribbleIsNoPassAndAnInterceptionIsALoss() {
    kick(Team.OURS, 2, ACROSS);
    kick(Team.OURS, 2, ACROSS);
    kick(Team.OURS, 3, ACROSS);
    kick(Team.THEIRS, 3, ACROSS);
    happen(PlayMode.PLAY_ON, ACROSS, new Event(Event.Type.FOUL, Team.THEIRS, 0, "foul charge"));

    assertThat(account.figures().of(Team.OURS)).isEqualTo(new TeamStatistics(0, 3, 0, 1, 1, 3, 0));
    assertThat(account.figures().of(Team.THEIRS))
        .isEqualTo(new TeamStatistics(0, 1, 0, 0, 0, 1, 1));
    assertThat(account.figures().touches(Team.OURS, 2)).isEqualTo(2);
    assertThat(told())
        .containsExactly(
            "our 2 passes to 3", "our 3 loses the ball to their 3", "foul charge by their 3");
  }

  @Test
  void aKickAtGoalIsAShotUnlessATeammateTakesItOn() {
    kick(Team.OURS, 9, AT_GOAL);
    kick(Team.OURS, 10, AT_GOAL);
    happen(PlayMode.PLAY_ON, Vector.ZERO, new Event(Event.Type.CATCH, Team.THEIRS, 1, ""));

    assertThat(told())
        .containsExactly(
            "our 9 passes to 10",
            "our 10 shoots, and their 1 gets to it",
            "their 1 catches the ball");
  }

  @Test
  void aSlowBallThatGoesWideIsAShotAndOneThatGoesOutElsewhereIsLost() {
    kick(Team.OURS, 9, AT_GOAL.times(0.1));
    goOut(new FieldPoint(52.4, 11), PlayMode.GOAL_KICK);
    kick(Team.OURS, 9, ACROSS);
    goOut(new FieldPoint(45, 33.9), PlayMode.KICK_IN);
    kick(Team.OURS, 9, ACROSS);
    goOut(new FieldPoint(52.4, 32), PlayMode.GOAL_KICK);

    assertThat(account.figures().of(Team.OURS))
        .extracting(TeamStatistics::shots, TeamStatistics::losses)
        .containsExactly(1, 2);
    assertThat(told())
        .startsWith("our 9 shoots wide", "goal-kick for them", "our 9 kicks the ball out of play");
  }

  @Test
  void aGoalNamesItsScorerAndPasserAndBeginsBeforeTheShot() {
    kick(Team.OURS, 7, ACROSS);
    kick(Team.OURS, 9, ACROSS);
    kick(Team.OURS, 9, AT_GOAL);
    ours++;
    happen(PlayMode.BEFORE_KICK_OFF, Vector.ZERO, new Event(Event.Type.GOAL, Team.OURS, 0, ""));

    assertThat(story)
        .last()
        .isEqualTo(
            new Happening(
                3, 3, 1, Happening.Kind.GOAL, Team.OURS, 9, "goal! 1-0, by our 9 from 7's pass"));
    assertThat(account.figures().of(Team.OURS).shots()).isOne();
  }

  @Test
  void ownGoalsAndHalfTimeAreToldAndAGoalsKickOffIsNoHalfTime() {
    kick(Team.OURS, 4, ACROSS);
    theirs++;
    happen(
        PlayMode.BEFORE_KICK_OFF,
        Vector.ZERO,
        new Event(Event.Type.GOAL, Team.THEIRS, 0, "own goal"));
    happen(PlayMode.KICK_OFF, Vector.ZERO);
    happen(PlayMode.PLAY_ON, Vector.ZERO);
    happen(PlayMode.BEFORE_KICK_OFF, Vector.ZERO);
    happen(PlayMode.OVER, Vector.ZERO);

    assertThat(told())
        .containsExactly("goal against us; 0-1, an own goal by our 4", "half time", "full time");
  }

  private List<String> told() {
    return story.stream()
        .filter(line -> line.kind() != Happening.Kind.TOUCH)
        .map(Happening::text)
        .toList();
  }

  private void goOut(FieldPoint at, PlayMode restart) {
    ball = at;
    happen(PlayMode.PLAY_ON, Vector.ZERO);
    ball = new FieldPoint(40, 0);
    happen(restart, Vector.ZERO, new Event(Event.Type.RESTART, Team.THEIRS, 0, ""));
  }

  private void kick(Team team, int number, Vector velocity) {
    happen(PlayMode.PLAY_ON, velocity, new Event(Event.Type.KICK, team, number, ""));
  }

  private void happen(PlayMode mode, Vector velocity, Event... events) {
    story.addAll(
        account.add(
            new Truth(
                seconds,
                new GameState(mode, Team.NEITHER, ours, theirs, seconds),
                Optional.of(new Truth.TrueBall(ball, velocity, 0)),
                List.of(),
                List.of(),
                List.of(new Truth.TrueGoal(pitch.goalOf(Team.THEIRS), Team.OURS)),
                List.of(events))));
    seconds++;
  }

  @Test
  void aShotThatGoesInOffTheKeeperIsTheShootersGoal() {
    kick(Team.OURS, 9, AT_GOAL);
    kick(Team.THEIRS, 1, AT_GOAL);
    ours++;
    happen(
        PlayMode.BEFORE_KICK_OFF,
        Vector.ZERO,
        new Event(Event.Type.GOAL, Team.OURS, 0, "own goal"));

    assertThat(told()).endsWith("goal! 1-0, by our 9, off their 1");
    assertThat(account.figures().of(Team.OURS).shots()).isOne();
  }
}
