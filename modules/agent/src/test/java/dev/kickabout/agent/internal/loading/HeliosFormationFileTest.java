package dev.kickabout.agent.internal.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HeliosFormationFileTest {
  private static final Pitch PITCH = PitchFile.builtIn("soccer-2d");
  private static final int[][] BALLS = {{-40, 0}, {40, -30}, {40, 30}};

  private static String eachShirt(String separator, IntFunction<String> row) {
    return IntStream.rangeClosed(1, 11).mapToObj(row).collect(Collectors.joining(separator));
  }

  /** In all three forms, each player stands at half the ball's place, moved back by its shirt. */
  private static String text(int version) {
    StringBuilder text =
        new StringBuilder(
            "# ours\r\nFormation DelaunayTriangulation " + version + "\r\nBegin Roles\r\n");
    text.append(
        eachShirt(
            "\r\n", shirt -> shirt + (version == 2 ? " SideBack -1" : " DF Libero -1 marker x")));
    text.append("\r\nEnd Roles\r\nBegin Samples 2 3\r\n");
    for (int[] ball : BALLS) {
      text.append("----- 0 -----\r\nBall " + ball[0] + " " + ball[1] + "\r\n");
      text.append(
          eachShirt(
              "", shirt -> shirt + "\t" + (ball[0] / 2 - shirt) + "  " + ball[1] / 2 + "\r\n"));
    }
    return text + "End Samples\r\nEnd\r\n";
  }

  private static String json() {
    String roles =
        eachShirt(",", shirt -> "{'number' : " + shirt + ", 'name' : 'A', 'type' : 'DF'}");
    String data =
        Stream.of(BALLS)
            .map(
                ball ->
                    "{'ball' : {'x' : "
                        + ball[0]
                        + ", 'y' : "
                        + ball[1]
                        + "},\n"
                        + eachShirt(
                            ",\n",
                            shirt ->
                                "'"
                                    + shirt
                                    + "' : {'x' : "
                                    + (ball[0] / 2 - shirt)
                                    + ", 'y' : "
                                    + ball[1] / 2
                                    + "}")
                        + "}")
            .collect(Collectors.joining(","));
    return ("{'method' : 'DelaunayTriangulation', 'role' : ["
            + roles
            + "], 'data' : ["
            + data
            + "]}")
        .replace('\'', '"');
  }

  private static Formation read(String text) {
    return FormationFile.read(new TextFile("normal.conf", text));
  }

  @Test
  void everyFormInterpolatesBetweenItsSamplesAndKeepsToTheNearestOutsideThem() {
    for (String text : List.of(text(2), text(3), json())) {
      Formation.Position fourth = read(text).places().get(3);

      assertThat(fourth.line()).isEqualTo("defence");
      assertThat(fourth.inPlay(PITCH, new FieldPoint(20, 10)).distanceTo(new FieldPoint(6, 5)))
          .isLessThan(1e-9);
      assertThat(fourth.inPlay(PITCH, new FieldPoint(50, 33)).distanceTo(new FieldPoint(16, 15)))
          .isLessThan(1e-9);
    }
  }

  @Test
  void aStaticFormationStaysAndItsYIsTurnedToOurLeft() {
    Formation.Position last =
        read("Formation Static\n" + eachShirt("\n", shirt -> shirt + " CenterForward -15 5"))
            .places()
            .get(10);

    assertThat(last.line()).isEqualTo("attack");
    assertThat(last.inPlay(PITCH, new FieldPoint(30, 9)).distanceTo(new FieldPoint(-15, -5)))
        .isLessThan(1e-9);
  }

  @Test
  void aFaultIsNamedWithItsLine() {
    assertThatThrownBy(() -> read(text(2).replace("7\t13  -15\r\n", "")))
        .hasMessageContaining("normal.conf:31: this sample lacks a player");
    assertThatThrownBy(() -> read(text(2).replace("Ball 40 30", "Ball 40 -30")))
        .hasMessageContaining("an earlier sample");
    assertThatThrownBy(() -> read(text(2).replace("Ball -40 0", "Ball -40 o")))
        .hasMessageContaining("normal.conf:18:");
    assertThatThrownBy(() -> read("Formation NGNet 1"))
        .hasMessageContaining("normal.conf:1: does not begin as");
  }
}
