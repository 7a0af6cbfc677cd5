package dev.kickabout.lab.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.game.input.WholeFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardedTrialTest {
  @TempDir Path folder;

  /** Plays with a behaviour of the given body, sent as a cluster would get it. */
  private TrialResult playWith(String body) throws InterruptedException {
    Path team = folder.resolve("team");
    WholeFile.write(team.resolve("playbook.yaml"), "extends: paper");
    WholeFile.write(team.resolve("jury.yaml"), "rules: {mine: {use: Mine}}");
    WholeFile.write(team.resolve("lib/META-INF/services/" + Behaviour.class.getName()), "Mine");
    WholeFile.write(
        folder.resolve("Mine.java"),
        "import dev.kickabout.agent.behaviour.*; public class Mine implements Behaviour { public Proposal propose(Situation s, dev.kickabout.game.sketch.Sketch k) {"
            + body
            + "}}");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-d",
                    team.resolve("lib").toString(),
                    folder.resolve("Mine.java").toString()))
        .isZero();
    JsonLines lines = new JsonLines();
    JobArchive archive =
        lines
            .read(
                lines.write(
                    JobArchive.of(JobInputs.load(List.of(team.toString()), List.of("ball")))),
                JobArchive.class)
            .orElseThrow();
    Competitor entrant = Competitor.of(team.toString());
    return GuardedTrial.play(
        new Trial("1", "ball", entrant, entrant, 1, 0, 1),
        archive.unpack(folder.resolve("far")),
        Duration.ofSeconds(3));
  }

  @Test
  void aBehaviourThatThrowsFailsItsMatch() throws InterruptedException {
    assertThat(playWith("throw new IllegalStateException(\"oops\");").failure())
        .contains("Mine", "oops");
  }

  @Test
  void aBehaviourThatHangsFailsItsMatch() throws InterruptedException {
    assertThat(
            playWith("while (true) { java.util.concurrent.locks.LockSupport.parkNanos(1000000); }")
                .failure())
        .isEqualTo("hung in Mine");
  }
}
