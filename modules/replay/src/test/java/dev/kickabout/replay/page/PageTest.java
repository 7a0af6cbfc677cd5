package dev.kickabout.replay.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.replay.Runs;
import dev.kickabout.replay.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
  @TempDir Path folder;

  @Test
  void whereNotAllMindsFitThoseWhoTouchedTheBallComeFirst() throws IOException {
    try (Recording recording = Recording.open(Runs.record(folder.resolve("run"), 30, true))) {
      Path page = folder.resolve("page.html");
      assertThat(ReplayPage.write(recording, Runs.SAME, Selection.DEFAULT, page).minds())
          .containsExactly("2", "1");
      int all = Files.readString(page).length() - Template.filled("").length();

      assertThat(
              new ReplayPage(recording, Runs.SAME, Selection.DEFAULT, all - 3000)
                  .write(page)
                  .minds())
          .containsExactly("2");
    }
  }

  @Test
  void aSelectionKeepsToItsPlayersAndTimes() throws IOException {
    Path page = folder.resolve("page.html");
    try (Recording recording = Recording.open(Runs.record(folder.resolve("run"), 30, true))) {
      ReplayPage.write(recording, Runs.SAME, new Selection(List.of("Ours-1"), 12, 18), page);

      assertThat(
              Pattern.compile("data/minds/[^\"]*")
                  .matcher(Files.readString(page))
                  .results()
                  .map(found -> found.group()))
          .containsExactly("data/minds/1/1");
      assertThatThrownBy(
              () -> ReplayPage.write(recording, Runs.SAME, new Selection(List.of("9"), 0, 1), page))
          .hasMessageContainingAll("no recorded player '9'", "1, 2");
    }
  }

  @Test
  void aLargePolicyIsDrawnFromThePresentNodeOn() {
    List<String> nodes = IntStream.range(0, 100).mapToObj(node -> "(go p" + node + ")").toList();
    List<Explanation.Outcome> edges =
        IntStream.range(0, 99)
            .mapToObj(node -> new Explanation.Outcome(node, node + 1, ""))
            .toList();

    Diagram diagram = new Diagrams().of(new Explanation.Policy(nodes, edges, 40));

    assertThat(diagram.boxes())
        .hasSize(Diagrams.MOST_NODES)
        .isSortedAccordingTo(Comparator.comparingInt(Diagram.Box::x));
    assertThat(diagram.boxes().get(0).lines()).containsExactly("(go p40)");
  }
}
