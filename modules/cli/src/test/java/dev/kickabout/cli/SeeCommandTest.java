package dev.kickabout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.camera.CameraRig;
import dev.kickabout.vision.Pictures;
import dev.kickabout.vision.VideoFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeeCommandTest {
  @TempDir Path folder;

  @Test
  void namesABrokenFileAndStillReportsAndDrawsTheRest() throws IOException {
    Files.writeString(folder.resolve("broken.jpg"), "not a picture");
    Files.write(folder.resolve("street.jpg"), Pictures.jpeg(aBallOnAStreet(), 640));

    Ran ran = Ran.kickabout("see", folder, "--json", "--out", folder.resolve("seen"));

    assertThat(ran.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(ran.err()).contains("broken.jpg: is broken");
    List<String> lines = ran.out().lines().toList();
    assertThat(lines).hasSize(2).first().asString().contains("\"error\"", "broken.jpg");
    JsonNode report = new ObjectMapper().readTree(lines.get(1));
    assertThat(report.fieldNames())
        .toIterable()
        .containsExactly("image", "width", "height", "objects", "field", "level");
    assertThat(report.findValuesAsText("kind")).contains("ball");
    assertThat(report.get("level").asText()).isEqualTo("ball");
    assertThat(folder.resolve("seen/street-seen.jpg")).isNotEmptyFile();
  }

  @Test
  void marksAVideoWhoseLevelIgnoresABallInOneFrame() throws IOException {
    Frame ball = aBallOnAStreet();
    Frame empty = new Frame(ball.width(), ball.height(), new byte[ball.bgr().length]);
    try (VideoFile clip = new VideoFile(folder.resolve("clip.mp4"), ball)) {
      IntStream.range(0, 10)
          .forEach(frame -> clip.add(frame == 1 || frame > 5 ? ball : empty, frame / 10.0));
    }

    Ran ran = Ran.kickabout("see", folder.resolve("clip.mp4"), "--out", folder.resolve("seen"));

    assertThat(ran.out().lines()).hasSize(3);
    assertThat(ran.out())
        .contains(
            "at 0.00 s: nothing; level no-ball", "at 0.80 s: 1 ball; level ball", "clip-seen.mp4");
    assertThat(Ran.kickabout("see", folder.resolve("seen/clip-seen.mp4"), "--json").out().lines())
        .hasSize(10);
  }

  @Test
  void scoresAFolderAndShowsItsMistakes() throws IOException {
    Files.createDirectories(folder.resolve("images"));
    Files.createDirectories(folder.resolve("labels"));
    byte[] picture = Pictures.jpeg(aBallOnAStreet(), 640);
    for (String name : List.of("right", "a&b", "unlabelled")) {
      Files.write(folder.resolve("images/" + name + ".jpg"), picture);
    }
    JsonNode box =
        new ObjectMapper()
            .readTree(Ran.kickabout("see", folder.resolve("images/right.jpg"), "--json").out())
            .findValue("box");
    String outline =
        String.format(
            Locale.ROOT,
            "1 %1$f %2$f %3$f %2$f %3$f %4$f\r\n",
            box.get(0).asDouble() / 640,
            box.get(1).asDouble() / 480,
            box.get(2).asDouble() / 640,
            box.get(3).asDouble() / 480);
    Files.writeString(folder.resolve("data.yaml"), "names: [Person, Ball]");
    Files.writeString(folder.resolve("labels/right.txt"), outline);
    Files.writeString(folder.resolve("labels/a&b.txt"), "1 0.1 0.1 0.05 0.05\n");

    Ran ran = Ran.kickabout("see", "--score", folder, "--out", folder);

    assertThat(ran.out())
        .contains("ball: precision 0.333, recall 0.500 of 2; false alarms: 1 in 1 pictures");
    assertThat(ran.err()).contains("no perceptor for 'person'");
    assertThat(folder.resolve("mistakes.html"))
        .content()
        .contains("ball: missed (1)", "ball: found wrongly (2)", "a&amp;b.jpg");
    Files.writeString(folder.resolve("labels/right.txt"), "\n1 320 240 30 30\n");
    assertThat(Ran.kickabout("see", "--score", folder, "--out", folder).err())
        .contains("right.txt:2: not a box");
  }

  private static Frame aBallOnAStreet() {
    Truth.TrueBall ball = new Truth.TrueBall(new FieldPoint(1.2, 0), Vector.ZERO, 0);
    Truth truth =
        new Truth(
            0, GameState.FREE_PLAY, Optional.of(ball), List.of(), List.of(), List.of(), List.of());
    Truth.TruePlayer viewer =
        new Truth.TruePlayer(Team.OURS, 1, Pose.ORIGIN, Vector.ZERO, 0, false);
    return new CameraRig("asphalt", Optional.empty(), 7, 1)
        .shoot(truth, viewer, 0.3, 0)
        .get(0)
        .frame();
  }
}
