package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.disc.DiscMechanics;
import dev.kickabout.bodies.disc.SenseBody;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.leagues.internal.SExpression;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the senses and the body's model against traces from the real server. */
class RecordedMatchTest {
  private static List<String> lines(String name) throws IOException {
    Path file = Path.of(System.getProperty("kickabout.shared"), "league2d", "traces", name);
    assumeTrue(Files.exists(file), "needs " + file);
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), StandardCharsets.US_ASCII).lines().toList();
    }
  }

  /** The simulator moves discs by the same model, so this checks it too. */
  @ParameterizedTest
  @CsvSource({"left7, LEFT, 7", "right10, RIGHT, 10"})
  void theModelExplainsEveryStepWithinTheServersNoise(String trace, Side side, int number)
      throws IOException {
    Senses senses = new Senses("", side, number);
    List<Boolean> explained = new ArrayList<>();
    Vector velocity = Vector.ZERO;
    for (String line : lines(trace + ".trace.txt.gz")) {
      for (SExpression message : SExpression.parse(line.substring(2))) {
        if (line.startsWith(">")) {
          senses.sent(message);
        } else if (message.head().equals("sense_body")) {
          CommandCounters.Moment moment = senses.begin(BodyReport.of(message));
          if (senses.calls().state(0).mode() == PlayMode.PLAY_ON
              && moment.felt().bump() == SenseBody.Bump.NONE) {
            explained.add(explains(senses.disc(), velocity, moment));
          }
          velocity = Vector.polar(moment.felt().speed(), moment.felt().drift());
        } else {
          senses.receive(message);
        }
      }
    }

    assertThat(explained).hasSizeGreaterThan(4000);
    assertThat(Collections.frequency(explained, false)).isLessThan(explained.size() / 200);
  }

  /** Noise changes a speed by a tenth at most, and both readings are rounded to 0.01. */
  private static boolean explains(Disc disc, Vector before, CommandCounters.Moment moment) {
    DiscMechanics exact =
        new DiscMechanics(disc.with(Map.of("player-rand", 0.0)), new SplittableRandom(1));
    double speed =
        exact.run(moment.ran(), before, 0, moment.felt().stamina().effort()).velocity().length();
    return Math.abs(speed - moment.felt().speed()) <= 0.1 * speed + 0.009;
  }
}
