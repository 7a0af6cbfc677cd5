package dev.kickabout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandsTest {
  @TempDir static Path run;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeAll
  static void play() {
    new ReviewCommandsTest().kickabout("play", "spl", "--seconds", "12", "--out", run.toString());
  }

  @Test
  void replayAnswersNoOnlyForAPlaybookThatDecidesOtherwise() {
    assertThat(kickabout("replay", run.toString())).isEqualTo(Exit.DONE);
    assertThat(kickabout("replay", run.toString(), "--team", "paper")).isEqualTo(Exit.NO);
    assertThat(out.toString()).contains("are the same", "Player 1 first differs in cycle");
  }

  @Test
  void viewWritesThePageThatPlayLeft() {
    Path page = run.resolve("again.html");

    assertThat(kickabout("view", run.toString(), "--out", page.toString())).isEqualTo(Exit.DONE);
    assertThat(page).hasSameBinaryContentAs(run.resolve("replay.html"));
  }

  @Test
  void theGifOptionLeavesAFileThatFollowsItAlone() {
    assertThat(kickabout("view", "--gif", run.toString(), "--to", "1")).isEqualTo(Exit.DONE);
    assertThat(kickabout("view", "--gif", run + "/named.gif", run.toString(), "--to", "1"))
        .isEqualTo(Exit.DONE);
    assertThat(run.resolve("replay.gif")).hasSameBinaryContentAs(run.resolve("named.gif"));
  }

  @Test
  void watchingChangesNothingInTheRecording() {
    kickabout("play", "cans", "--seconds", "0.5", "--out", run + "/unseen");
    kickabout("play", "--watch", "cans", "--seconds", "0.5", "--out", run + "/seen");

    assertThat(err.toString()).contains("Watch at http://127.0.0.1:");
    assertThat(run.resolve("seen/recording.kick"))
        .hasSameBinaryContentAs(run.resolve("unseen/recording.kick"));
  }

  @Test
  void aRecordingIsNeverWrittenOver() {
    String recording = run.resolve("recording.kick").toString();

    assertThat(kickabout("view", recording, "--out", recording)).isEqualTo(Exit.BAD_INPUT);
    assertThat(err.toString()).contains("would be written over");
  }

  private int kickabout(String... arguments) {
    return Main.run(new PrintWriter(out, true), new PrintWriter(err, true), arguments);
  }
}
