package dev.kickabout.vision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacv.FFmpegFrameRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MediaFilesTest {
  @TempDir private Path folder;
  private final List<InputException> faults = new ArrayList<>();
  private final List<MediaFiles.Page> pages = new ArrayList<>();

  @Test
  void brokenFilesAreNamedAndTheRestAreRead() throws IOException {
    Files.writeString(folder.resolve("a.jpg"), "not a picture");
    Files.writeString(folder.resolve("b.mp4"), "#EXTM3U\n#EXTINF:1,\nother.ts\n");
    Files.writeString(folder.resolve("notes.txt"), "no picture, and not meant as one");
    writePicture(folder.resolve("C.JPG"));

    read(folder, folder.resolve("missing.mov"));

    assertThat(pages)
        .extracting(page -> page.file().getFileName().toString())
        .containsExactly("C.JPG");
    assertThat(faults).hasSize(3);
    assertThat(faults.toString())
        .contains("a.jpg: is broken", "b.mp4: is broken", "missing.mov: no such file");
  }

  @Test
  void aVideoGivesEachFrameUprightWithItsTime() throws IOException {
    Path file = folder.resolve("clip.mp4");
    try (FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(file.toFile(), 64, 32);
        org.bytedeco.javacv.Frame frame =
            new org.bytedeco.javacv.Frame(64, 32, org.bytedeco.javacv.Frame.DEPTH_UBYTE, 3)) {
      recorder.setFrameRate(10);
      recorder.setDisplayRotation(90);
      recorder.start();
      for (int count = 0; count < 3; count++) {
        recorder.record(frame);
      }
    }

    read(file);

    assertThat(pages).extracting(MediaFiles.Page::time).containsExactly(0.0, 0.1, 0.2);
    assertThat(pages).extracting(page -> page.frame().width()).containsOnly(32);
  }

  @Test
  void copiesOverwriteNeitherEachOtherNorAnOriginal() throws IOException {
    for (String name : List.of("a.jpg", "a.jpeg", "a-seen.jpg")) {
      writePicture(folder.resolve(name));
    }

    MediaFiles mediaFiles = read(folder);

    assertThat(pages.stream().map(page -> mediaFiles.placeFor(page, folder)))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .noneMatch(Files::exists);
  }

  private MediaFiles read(Path... paths) {
    MediaFiles mediaFiles = new MediaFiles(List.of(paths), faults::add);
    mediaFiles.read(pages::add, done -> {});
    return mediaFiles;
  }

  private static void writePicture(Path file) throws IOException {
    Files.write(file, Pictures.jpeg(new Frame(8, 8, new byte[192]), 8));
  }
}
