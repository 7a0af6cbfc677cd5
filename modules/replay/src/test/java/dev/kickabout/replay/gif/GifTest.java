package dev.kickabout.replay.gif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.replay.Runs;
import dev.kickabout.replay.recording.Recording;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifTest {
  @TempDir Path folder;

  @Test
  void theFirstFrameIsWholeAndTheOthersHoldOnlyWhatMoved() throws IOException {
    Path gif = folder.resolve("run.gif");
    try (Recording recording = Recording.open(Runs.record(folder.resolve("run"), 6, true))) {
      assertThat(Gif.write(recording, new Clip(1, 5, 12.5, 320), gif)).isEqualTo(5);
    }

    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      BufferedImage first = reader.read(0);
      assertThat(reader.getNumImages(true)).isEqualTo(5);
      assertThat(first.getWidth()).isEqualTo(320);
      assertThat(first.getRGB(0, 0, 320, first.getHeight(), null, 0, 320))
          .contains(0xff3b424b, 0xff56b4e9);
      assertThat(reader.read(1).getWidth()).isLessThan(320);
    }
  }

  @Test
  void aStretchOutsideTheRunIsRefused() {
    try (Recording recording = Recording.open(Runs.record(folder.resolve("run"), 2, true))) {
      assertThatThrownBy(
              () -> Gif.write(recording, new Clip(5, 9, 1, 320), folder.resolve("run.gif")))
          .hasMessageContaining("between 0.0 and 1.9 s");
    }
  }
}
