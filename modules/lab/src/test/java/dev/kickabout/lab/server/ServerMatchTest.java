package dev.kickabout.lab.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.Replays;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerMatchTest {
  private static final Trial TRIAL =
      new Trial(
          "1",
          "",
          Competitor.of("cmd:echo {name} {port}"),
          Competitor.of("cmd:sleep 600 & echo $!"),
          1,
          0,
          1);
  private static final String FRAME =
      "(show 7 ((b) 0 0 0 0) ((l 1) 0 0x9 -49 0) ((r 4) 3 %s 12 0))";

  @TempDir Path folder;

  private static String log(String state, String end) {
    return String.join("\n", "ULG6", FRAME.formatted(state), "(team 9 Home Away 2 1)", end);
  }

  @Test
  void aMissingPlayerOrAnEarlyEndMakesTheMatchVoid() {
    assertThat(MatchLog.judge(TRIAL, log("0", "(playmode 9 time_over)").lines()).failure())
        .isEqualTo("away player 4 was missing in cycle 7");
    assertThat(MatchLog.judge(TRIAL, log("0x1", "").lines()).failure()).contains("final whistle");
  }

  @Test
  void aShootOutCountsAsOneGoalForItsWinner() {
    TrialResult result =
        MatchLog.judge(
            TRIAL, Stream.of("(team 9 Home Away 1 1 2 3 4 1)", "(playmode 9 time_over)"));
    assertThat(List.of(result.home(), result.away())).containsExactly(1, 2);
  }

  @Test
  void playsOnAStandInAndEndsWhatTheTeamsLeftRunning() throws IOException, InterruptedException {
    Path server = folder.resolve("server");
    Files.writeString(
        server,
        """
        #!/bin/sh
        perl -MIO::Socket::INET -e '$s = IO::Socket::INET->new(Proto => "udp", LocalAddr => "127.0.0.1:" . shift);
          $s->recv($said, 99); $s->send("(error unknown_command)")' "${1#*=}"
        yes 'A new (v19) player (X 1) connected.' | head -22
        while [ ! -s away.txt ]; do sleep 0.1; done
        sleep 0.5
        echo '%s' >match.rcg
        """
            .formatted(log("0x1", "(playmode 9 time_over)")));
    assertThat(server.toFile().setExecutable(true)).isTrue();
    TrialResult result =
        new ServerMatch(server, List.of(), List.of(), folder, new Replays(folder)).play(TRIAL);
    assertThat(List.of(result.home(), result.away(), result.failure())).containsExactly(2, 1, "");
    assertThat(folder.resolve("1/home.txt")).content().matches("Home \\d+\n");
    long leftRunning =
        Long.parseLong(
            Files.readString(folder.resolve("1/away.txt")).lines().findFirst().orElseThrow());
    assertThat(ProcessHandle.of(leftRunning).flatMap(process -> process.info().command()))
        .isEmpty();
  }
}
