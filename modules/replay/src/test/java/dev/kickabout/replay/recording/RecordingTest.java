package dev.kickabout.replay.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.Runs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
  @TempDir Path folder;

  @Test
  void theSameRunGivesTheSameBytes() {
    assertThat(Runs.record(folder.resolve("a"), 3, true))
        .hasSameBinaryContentAs(Runs.record(folder.resolve("b"), 3, true));
  }

  @Test
  void aRecordingOfFormat1StillOpens() throws Exception {
    Path sample = Path.of(Objects.requireNonNull(getClass().getResource("format-1.kick")).toURI());
    try (Recording recording = Recording.open(sample)) {
      RecordedSeat seat = recording.seat("2");

      assertThat(recording.header()).isEqualTo(Runs.header());
      assertThat(recording.percepts(seat).rest()).hasSize(30).endsWith(Runs.percept(2.9));
      assertThat(recording.choices(seat).rest().get(20).news()).contains("level one-goal");
      assertThat(recording.truths().rest().get(10).events()).hasSize(1);
      assertThat(recording.whole()).isTrue();
    }
  }

  @Test
  void oneThatIsCutAnywhereAfterItsHeaderGivesWhatCameBefore() throws IOException {
    byte[] bytes = Files.readAllBytes(Runs.record(folder.resolve("whole"), 4, true));
    Set<Integer> lengths = new TreeSet<>();
    for (int cut = 200; cut < bytes.length; cut += 37) {
      try (Recording recording =
          Recording.open(Files.write(folder.resolve("cut"), Arrays.copyOf(bytes, cut)))) {
        assertThat(recording.whole()).isFalse();
        lengths.add(assertPrefix(recording));
      }
    }
    assertThat(lengths).containsExactly(0, 10, 20, 30, 40);
  }

  @Test
  void aChangedByteNeverGivesAWrongPercept() throws IOException {
    byte[] bytes = Files.readAllBytes(Runs.record(folder.resolve("whole"), 4, true));
    int noticed = 0;
    for (int at = 200; at < bytes.length; at += 41) {
      byte[] spoilt = bytes.clone();
      spoilt[at] ^= 0x55;
      try (Recording recording = Recording.open(Files.write(folder.resolve("spoilt"), spoilt))) {
        if (assertPrefix(recording) < 40) {
          assertThat(recording.whole()).as("byte " + at).isFalse();
          noticed++;
        }
      }
    }
    assertThat(noticed).isPositive();
  }

  @Test
  void aFullDiskStopsTheRecordingButNotThePlayers() throws IOException {
    ByteArrayOutputStream disk = new ByteArrayOutputStream();
    OutputStream small =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            if (disk.size() == 3000) {
              throw new IOException("No space left on device");
            }
            disk.write(value);
          }
        };
    Recorder recorder = new Recorder(Path.of("run.kick"), small, Runs.header());

    Runs.play(recorder, Runs.seat(recorder), 0, 20, true);

    assertThatThrownBy(recorder::close)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("No space left");
    try (Recording recording =
        Recording.open(Files.write(folder.resolve("left"), disk.toByteArray()))) {
      assertThat(assertPrefix(recording)).isBetween(10, 190);
      assertThat(recording.whole()).isFalse();
    }
  }

  @Test
  void aRecordingCanBeReadWhileItGrows() {
    Path file = folder.resolve("live");
    Recorder recorder = Recorder.create(file, Runs.header());
    try (Recording recording = Recording.follow(file)) {
      Track<Truth> truths = recording.truths();
      assertThat(truths.hasNext()).isFalse();

      Runs.play(recorder, Runs.seat(recorder), 0, 3, true);
      recording.refresh();
      assertThat(truths.rest()).hasSize(20);
      assertThat(recording.growing()).isTrue();

      recorder.close();
      recording.refresh();
      assertThat(truths.rest()).hasSize(10);
      assertThat(recording.growing()).isFalse();
    }
  }

  @Test
  void playersWhoJoinedAtDifferentTimesShareAClockFromTheKickOff() {
    Path file = folder.resolve("joined");
    try (Recorder recorder = Recorder.create(file, Runs.header())) {
      List<Player> players = Runs.seat(recorder);
      players.get(0).step(inPlay(9, 1), Sketch.NONE);
      players.get(1).step(inPlay(4, 1), Sketch.NONE);
    }
    try (Recording recording = Recording.open(file)) {
      assertThat(recording.choices(recording.seat("2")).next().time()).isEqualTo(9);
      assertThat(recording.percepts(recording.seat("2")).next().time()).isEqualTo(4);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "kickabout recording 999, later release",
    "kickabout recording 1, before play begins",
    "ULG6, not a Kickabout recording"
  })
  void whatCannotBeReadIsRefusedWithItsCause(String line, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("odd"), line + "\n");

    assertThatThrownBy(() -> Recording.open(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  private static Percept inPlay(double time, double clock) {
    GameState game = new GameState(PlayMode.PLAY_ON, Team.NEITHER, 0, 0, clock);
    return new Percept(
        time,
        Odometry.STILL,
        Optional.empty(),
        Optional.empty(),
        List.of(),
        game,
        Condition.FRESH,
        Optional.empty());
  }

  /** Checks that the first player's percepts are those that it had, and counts them. */
  private static int assertPrefix(Recording recording) {
    List<Percept> percepts =
        recording.seats().stream()
            .limit(1)
            .flatMap(seat -> recording.percepts(seat).rest().stream())
            .toList();
    assertThat(percepts)
        .isEqualTo(
            IntStream.range(0, percepts.size())
                .mapToObj(cycle -> Runs.percept(cycle / 10.0))
                .toList());
    return percepts.size();
  }
}
