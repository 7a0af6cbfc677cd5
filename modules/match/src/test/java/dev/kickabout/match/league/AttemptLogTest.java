package dev.kickabout.match.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.observer.Attempt;
import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.game.input.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AttemptLogTest {
  @Test
  void leavesAShortFileOfTheUsersAlone(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("count"), "7\n");

    assertThatThrownBy(() -> new AttemptLog(file, Watcher.NONE)).isInstanceOf(InputException.class);
    assertThat(file).hasContent("7");
  }

  @Test
  void writesWhatTrainingReadsAndReplacesOnlyAnEmptyList(@TempDir Path folder) {
    Path file = folder.resolve("attempts.json");
    new AttemptLog(file, Watcher.NONE).write();
    AttemptLog log = new AttemptLog(file, Watcher.NONE);

    log.attempted(Optional::empty);
    log.attempted(() -> Optional.of(new Attempt(1.5, 7, 0.25, List.of(1f, -0.5f))));
    log.write();

    assertThatThrownBy(() -> new AttemptLog(file, Watcher.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("exists already");
    assertThat(file)
        .hasContent("[{\"clock\":1.5,\"shirt\":7,\"chance\":0.25,\"features\":[1.0,-0.5]}]");
  }
}
