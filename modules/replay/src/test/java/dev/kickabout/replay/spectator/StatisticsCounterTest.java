package dev.kickabout.replay.spectator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TrueGoal;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StatisticsCounterTest {
  private static final Vector AT_GOAL = new Vector(20, 0);
  private static final Vector ACROSS = new Vector(0, 20);

  private final Pitch pitch = PitchFile.builtIn("soccer-2d");
  private final StatisticsCounter counter = new StatisticsCounter();
  private int seconds;

  @Test
  void aDribbleIsNoPassAndAnInterceptionIsALoss() {
    happen(Event.Type.KICK, Team.OURS, 2, ACROSS);
    happen(Event.Type.KICK, Team.OURS, 2, ACROSS);
    happen(Event.Type.KICK, Team.OURS, 3, ACROSS);
    happen(Event.Type.KICK, Team.THEIRS, 3, ACROSS);
    happen(Event.Type.FOUL, Team.THEIRS, 3, ACROSS);

    assertThat(counter.figures(Team.OURS)).isEqualTo(new TeamStatistics(0, 3, 0, 1, 1, 3, 0));
    assertThat(counter.figures(Team.THEIRS)).isEqualTo(new TeamStatistics(0, 1, 0, 0, 0, 1, 1));
    assertThat(counter.touches(Team.OURS, 2)).isEqualTo(2);
  }

  @Test
  void aKickAtGoalIsAShotUnlessATeammateTakesItOn() {
    happen(Event.Type.KICK, Team.OURS, 9, AT_GOAL);
    happen(Event.Type.KICK, Team.OURS, 10, AT_GOAL);
    happen(Event.Type.CATCH, Team.THEIRS, 1, Vector.ZERO);

    assertThat(counter.figures(Team.OURS))
        .extracting(TeamStatistics::shots, TeamStatistics::passes, TeamStatistics::losses)
        .containsExactly(1, 1, 0);
  }

  @Test
  void aSlowKickIsAShotOnlyIfItScores() {
    happen(Event.Type.KICK, Team.OURS, 9, AT_GOAL.times(0.1));
    happen(Event.Type.RESTART, Team.THEIRS, 0, Vector.ZERO);
    assertThat(counter.figures(Team.OURS).shots()).isZero();

    happen(Event.Type.KICK, Team.OURS, 9, AT_GOAL.times(0.1));
    happen(Event.Type.GOAL, Team.OURS, 0, Vector.ZERO);
    assertThat(counter.figures(Team.OURS).shots()).isOne();
  }

  private void happen(Event.Type type, Team team, int number, Vector ballVelocity) {
    counter.add(
        new Truth(
            seconds++,
            GameState.FREE_PLAY,
            Optional.of(new TrueBall(new FieldPoint(40, 0), ballVelocity, 0)),
            List.of(),
            List.of(),
            List.of(new TrueGoal(pitch.goalOf(Team.THEIRS), Team.OURS)),
            List.of(new Event(type, team, number, ""))));
  }
}
