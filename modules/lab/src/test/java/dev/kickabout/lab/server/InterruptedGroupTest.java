package dev.kickabout.lab.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class InterruptedGroupTest {
  @Test
  @Timeout(30)
  void endsItsCommandAfterASignalHasReachedTheKeeper(@TempDir Path folder)
      throws IOException, InterruptedException {
    String command =
        "trap 'echo ended; exit' TERM; sleep 0.2; kill -TERM $PPID; echo signalled; sleep 9 & wait";
    ProcessGroup group = new ProcessGroup(List.of("bash", "-c", command), folder.resolve("log"));
    try (group) {
      while (!group.output().contains("signalled")) {
        Thread.sleep(20);
      }
    }
    assertThat(group.output()).contains("ended");
  }
}
