package dev.kickabout.cli;

import static dev.kickabout.cli.Ran.kickabout;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command replaces a file of the user's, or a recording. */
class KeptFilesTest {
  private static final Path TASK =
      Path.of(System.getProperty("kickabout.root"), "examples/planning");
  private static final String MINE = "my own work\n";

  @TempDir Path folder;
  private Path recording;

  @BeforeEach
  void name() {
    recording = folder.resolve("recording.kick");
  }

  private Path mine(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), MINE);
  }

  private Ran play(int seconds) {
    return kickabout("play", "ball", "--seconds", seconds, "--out", folder, "--json");
  }

  private static Ran onTask(String command, Object... options) {
    return kickabout(
        Stream.concat(
                Stream.of(command, TASK.resolve("domain.pddl"), TASK.resolve("problem.pddl")),
                Stream.of(options))
            .toArray());
  }

  @Test
  void aSecondRunLiesBesideTheFirstAndTheFolderStandsForIt() throws IOException {
    play(1);
    byte[] first = Files.readAllBytes(recording);
    byte[] page = Files.readAllBytes(folder.resolve("replay.html"));

    assertThat(play(3).json().get("recording").asText()).endsWith("recording-2.kick");
    assertThat(recording).hasBinaryContent(first);
    assertThat(folder.resolve("replay.html")).hasBinaryContent(page);
    Ran viewed = kickabout("view", folder, "--json");
    assertThat(viewed.json().get("page").asText()).endsWith("replay-2.html");
    assertThat(viewed.err()).contains("recording-2.kick");
  }

  @Test
  void aRunThatWasKilledDoesNotHideAWholeOne() throws IOException {
    play(2);
    byte[] whole = Files.readAllBytes(recording);
    Files.write(folder.resolve("recording-2.kick"), Arrays.copyOf(whole, whole.length - 50));
    Files.createFile(folder.resolve("recording-3.kick"));

    assertThat(kickabout("replay", folder, "--json").json().get("whole").asBoolean()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay.html", "plans/001/policy.json", "recording.kick"})
  void aRunKeepsWhatHasTheNameOfOneOfItsFiles(String name) throws IOException {
    Path file = mine(name);
    assertThat(play(1).json().get("page").asText()).endsWith("replay-2.html");
    assertThat(file).hasContent(MINE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"html", "gif"})
  void viewReplacesOnlyWhatItMade(String extension) throws IOException {
    play(1);
    Path renamed = Files.move(recording, folder.resolve("final.kick"));
    Path file = mine("final." + extension);
    for (int time = 0; time < 2; time++) {
      assertThat(kickabout("view", renamed, extension.equals("gif") ? "--gif" : "--json").status())
          .isZero();
    }
    Path other = Files.copy(renamed, folder.resolve("other.kick"));

    assertThat(kickabout("view", renamed, "--out", file).status()).isEqualTo(2);
    assertThat(kickabout("view", renamed, "--out", other).status()).isEqualTo(2);
    assertThat(other).hasSameBinaryContentAs(renamed);
    assertThat(file).hasContent(MINE);
    assertThat(folder.resolve("final-2." + extension)).exists();
    assertThat(folder.resolve("final-3." + extension)).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--policy", "--dot"})
  void planReplacesOnlyItsOwnKind(String option) throws IOException {
    Path notes = mine("notes.txt");
    assertThat(onTask("plan", option, notes).status()).isEqualTo(2);
    assertThat(notes).hasContent(MINE);
    for (int time = 0; time < 2; time++) {
      assertThat(onTask("plan", option, folder.resolve("made")).status()).isZero();
    }
  }

  @Test
  void aPolicyAndItsGraphCannotShareAFile() {
    assertThat(
            onTask("plan", "--policy", folder.resolve("x"), "--dot", folder.resolve("./x"))
                .status())
        .isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void compileWritesNeitherFileIfOneIsTheUsers() throws IOException {
    Path problem = mine("problem.pddl");
    assertThat(onTask("compile", "--goal", "scored", "--out", folder).status()).isEqualTo(2);
    assertThat(problem).hasContent(MINE);
    assertThat(folder.resolve("domain.pddl")).doesNotExist();
    for (int time = 0; time < 2; time++) {
      assertThat(onTask("compile", "--goal", "scored", "--out", folder.resolve("new")).status())
          .isZero();
    }
  }

  @Test
  void seeKeepsAnEarlierPictureOfTheSameName() throws IOException {
    Path earlier = mine("seen/lawn-seen.jpg");
    Path picture = folder.resolve("lawn.png");
    ImageIO.write(new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());

    assertThat(kickabout("see", picture, "--out", folder.resolve("seen")).status()).isZero();
    assertThat(earlier).hasContent(MINE);
    assertThat(folder.resolve("seen/lawn-2-seen.jpg")).isNotEmptyFile();
  }
}
