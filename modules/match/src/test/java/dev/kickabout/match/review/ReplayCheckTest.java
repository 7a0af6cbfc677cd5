package dev.kickabout.match.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Player;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.match.Match;
import dev.kickabout.replay.page.PlayerSource;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.simulator.Scene;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayCheckTest {
  private static final Playbook KICKABOUT = Playbook.load("kickabout");
  private static final Playbook PAPER = Playbook.load("paper");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"cans, 25, 1", "stadium, 6, 22", "league-2d, 3, 22"})
  void theRecordedPlaybooksDecideTheSameWhetherOrNotTheyAreWatched(
      String scene, double seconds, int players) {
    PlayerSource recorded = new RecordedPlayers(Optional.empty(), Optional.empty());
    PlayerSource watched = (header, seat) -> watched(recorded.revive(header, seat));
    try (Recording recording = Recording.open(record("run", scene, seconds))) {
      ReplayCheck comparison = ReplayCheck.of(recording, recording.seats(), watched);

      assertThat(comparison.first()).isEmpty();
      assertThat(comparison.players()).isEqualTo(players);
      assertThat(comparison.decisions()).isEqualTo(players * recording.truths().rest().size());
    }
  }

  @Test
  void theSameSeedGivesTheSameRecording() {
    assertThat(record("one", "cans", 10)).hasSameBinaryContentAs(record("other", "cans", 10));
  }

  @Test
  void anotherPlaybookDeparts() {
    try (Recording recording = Recording.open(record("run", "spl", 25))) {
      ReplayCheck comparison =
          ReplayCheck.of(
              recording,
              recording.seats(),
              new RecordedPlayers(Optional.of(PAPER), Optional.empty()));

      assertThat(comparison.first().orElseThrow().cycle()).isEqualTo(comparison.decisions());
    }
  }

  @Test
  void theEarliestDepartureOfAnyPlayerIsNamed() {
    PlayerSource recorded = new RecordedPlayers(Optional.empty(), Optional.empty());
    Map<String, Double> lapses = Map.of("2", 2.0, "theirs-3", 1.0, "theirs-9", 1.5);
    PlayerSource changed =
        (header, seat) ->
            lapsing(
                recorded.revive(header, seat), lapses.getOrDefault(seat.label(), Double.MAX_VALUE));
    try (Recording recording = Recording.open(record("run", "stadium", 2))) {
      ReplayCheck.Departure first =
          ReplayCheck.of(recording, recording.seats(), changed).first().orElseThrow();

      assertThat(first.player()).isEqualTo("theirs-3");
      assertThat(first.time()).isBetween(1.0, 1.25);
      assertThat(first.difference()).startsWith("level: recorded ").endsWith(", now asleep");
    }
  }

  private Path record(String name, String scene, double seconds) {
    Path file = folder.resolve(name);
    try (MatchRecorder matchRecorder = new MatchRecorder(file)) {
      new Match(Scene.load(scene), KICKABOUT, PAPER, 1, OptionalDouble.of(seconds))
          .play(matchRecorder);
    }
    return file;
  }

  private static Player lapsing(Player player, double from) {
    return (percept, sketch) -> {
      Decision made = player.step(percept, sketch);
      String level = percept.time() < from ? made.level() : "asleep";
      return new Decision(
          made.intent(), made.belief(), level, made.role(), made.goal(), made.task(), made.news());
    };
  }

  private static Player watched(Player player) {
    Sketch watching =
        new Sketch() {
          @Override
          public boolean watched() {
            return true;
          }

          @Override
          public void draw(String author, Shape shape) {}

          @Override
          public void explain(Explanation explanation) {}
        };
    return (percept, sketch) -> player.step(percept, watching);
  }
}
