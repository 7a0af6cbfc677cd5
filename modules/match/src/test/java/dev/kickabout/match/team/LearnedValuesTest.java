package dev.kickabout.match.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.simulator.Scene;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearnedValuesTest {
  private static final int INPUTS = 59;
  private static final int WAY_X = 10;

  private static String row(int logit, int won) {
    ByteBuffer counts = ByteBuffer.allocate(6).putShort((short) logit).putShort((short) won);
    return "\"" + Base64.getEncoder().encodeToString(counts.array()) + "\"";
  }

  /** Where the ball goes for a team whose network values nothing but the way along the pitch. */
  private static DoubleSummaryStatistics ballX(int weight, String rules) {
    String rows =
        IntStream.range(0, INPUTS)
            .mapToObj(input -> row(0, input == WAY_X ? weight : 0))
            .collect(Collectors.joining(", "));
    String network = "{format: 1, body: disc, layers: [{step: 1, rows: [%s, %s]}]}";
    Map<String, String> files =
        Map.of(
            "playbook.yaml",
            "{format: 1, extends: kickabout, learned: net.yaml}",
            "rules.yaml",
            rules,
            "net.yaml",
            network.formatted(rows, row(5, 0)));
    Playbook team = Playbook.load("kickabout").extendedBy(new PlaybookFiles("variant", files));
    return Film.of(Scene.load("league-2d"), team, Playbook.load("paper"), 1, 20)
        .until(9)
        .truths()
        .stream()
        .mapToDouble(truth -> truth.ball().orElseThrow().position().x())
        .summaryStatistics();
  }

  @Test
  void theNetworkOfThePlaybookDecidesWhereTheBallGoes() {
    assertThat(ballX(1, "{}").getMax()).isGreaterThan(15);
    assertThat(ballX(-1, "{}").getMin()).isLessThan(-35);
  }

  @Test
  void itDecidesUnderRulesToo() {
    assertThat(ballX(-1, "stay: '!(in 4 their-half)'").getMin()).isLessThan(-35);
  }
}
