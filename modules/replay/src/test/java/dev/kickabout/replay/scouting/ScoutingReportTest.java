package dev.kickabout.replay.scouting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoutingReportTest {
  private static final Pitch PITCH = PitchFile.builtIn("soccer-2d");

  private final List<Truth> truths = new ArrayList<>();

  /** Our keeper and a back stand in our box, and one more on the line x = -30. */
  private void moment(double x, double y, Event... events) {
    List<Truth.TruePlayer> players =
        Stream.of(new FieldPoint(-50, 0), new FieldPoint(-40, 3), new FieldPoint(-30, 20))
            .map(at -> new Truth.TruePlayer(Team.OURS, 1, new Pose(at, 0), Vector.ZERO, 0, false))
            .toList();
    Optional<Truth.TrueBall> ball =
        Optional.of(new Truth.TrueBall(new FieldPoint(x, y), Vector.ZERO, 0));
    truths.add(
        new Truth(
            truths.size(),
            GameState.FREE_PLAY,
            ball,
            players,
            List.of(),
            List.of(),
            List.of(events)));
  }

  private void kick(Team team, int shirt, double x, double y) {
    moment(x, y);
    moment(x, y, new Event(Event.Type.KICK, team, shirt, ""));
  }

  private Map<String, Object> scouted(Team side) {
    ScoutingReport report = new ScoutingReport();
    report.add("m", PITCH, truths.iterator(), side, Optional.empty());
    return report.fields();
  }

  @ParameterizedTest
  @CsvSource({"-43, 25, cross", "-51, 13, cut-back", "-25, 0, through-ball", "-46, 2, other-pass"})
  void aGoalIsTracedBackToWhereWeLostTheBall(double x, double y, String assist) {
    kick(Team.OURS, 9, 30, 20);
    kick(Team.THEIRS, 2, 32, 20);
    kick(Team.THEIRS, 7, x, y);
    kick(Team.THEIRS, 11, -44, 0);
    kick(Team.THEIRS, 11, -46, 0);
    kick(Team.OURS, 1, -51, 0);
    moment(-53, 0, new Event(Event.Type.GOAL, Team.THEIRS, 0, ""));

    assertThat(scouted(Team.OURS))
        .containsEntry("losses", Map.of("their third, left", 1))
        .containsEntry("attacks", Map.of("lost from a wing", 1))
        .containsEntry(
            "conceded",
            List.of(new ScoutingReport.Conceded("m", "won in their third", 2, assist, 11, 2, 5)));
    assertThat(scouted(Team.THEIRS))
        .containsEntry("attacks", Map.of("goal from their box", 1))
        .containsEntry("conceded", List.of());
  }
}
