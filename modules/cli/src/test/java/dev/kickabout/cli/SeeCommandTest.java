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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
