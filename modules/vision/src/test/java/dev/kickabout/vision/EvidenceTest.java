package dev.kickabout.vision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvidenceTest {
  private static final Frame FRAME = new Frame(640, 1, new byte[3 * 640]);

  private final Evidence evidence = new Evidence();

  private int believed(double time, double... places) {
    List<Detection> cans =
        Arrays.stream(places)
            .mapToObj(x -> new Detection(Kinds.CAN, Box.around(x, 0, 10, 20), 0.9))
            .toList();
    return evidence.weigh(Findings.of(cans), FRAME, time).things().size();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 10, 30, 120})
  void oneFalseDetectionOrOneMissChangesNothing(int perSecond) {
    List<Integer> counts = new ArrayList<>();
    for (int frame = 0; frame < 6 * perSecond; frame++) {
      double panned = 100 + 20.0 * frame / perSecond;
      double[] places =
          frame == 3 * perSecond
              ? new double[] {panned, 500}
              : frame == 4 * perSecond ? new double[0] : new double[] {panned};
      counts.add(believed((double) frame / perSecond, places));
    }

    assertThat(counts.subList(0, 2)).containsOnly(0);
    assertThat(counts.subList(perSecond, counts.size())).containsOnly(1);
  }

  @Test
  void aThingThatHasGoneIsForgotten() {
    IntStream.range(0, 10).forEach(frame -> believed(frame / 10.0, 100));

    assertThat(IntStream.range(10, 20).map(frame -> believed(frame / 10.0)))
        .startsWith(1)
        .endsWith(0);
  }
}
