package dev.kickabout.vision;

import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_core.ROTATE_180;
import static org.bytedeco.opencv.global.opencv_core.ROTATE_90_CLOCKWISE;
import static org.bytedeco.opencv.global.opencv_core.ROTATE_90_COUNTERCLOCKWISE;
import static org.bytedeco.opencv.global.opencv_core.rotate;

import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.javacv.FFmpegFrameGrabber;
import org.bytedeco.javacv.FrameGrabber;
import org.bytedeco.opencv.opencv_core.Mat;

/** The frames of a video file, one after another and upright. */
final class Video implements AutoCloseable {
  private static final int[] QUARTER_TURNS = {
    -1, ROTATE_90_COUNTERCLOCKWISE, ROTATE_180, ROTATE_90_CLOCKWISE
  };

  private final Path file;
  private final FFmpegFrameGrabber grabber;
  private boolean anyRead;

  Video(Path file) {
    this.file = file;
    if (!Files.exists(file)) {
      throw InputException.of(file, new NoSuchFileException(file.toString()));
    }
    av_log_set_level(AV_LOG_QUIET);
    grabber = new FFmpegFrameGrabber(file.toAbsolutePath().toFile());
    // A playlist in disguise would have FFmpeg open other files or the network.
    grabber.setOption("format_whitelist", "mov,avi,matroska,mpeg,mpegts");
    grabber.setVideoOption("threads", "1");
    try {
      grabber.start();
      Pictures.checkSize(grabber.getImageWidth(), grabber.getImageHeight(), Place.of(file));
    } catch (FrameGrabber.Exception failure) {
      close();
      throw broken();
    }
  }

  /** How many frames the file says that it has. */
  int length() {
    return Math.max(0, grabber.getLengthInVideoFrames());
  }

  /** The next frame, or none at the end. */
  Optional<Frame> next() {
    try {
      org.bytedeco.javacv.Frame grabbed = grabber.hasVideo() ? grabber.grabImage() : null;
      if (grabbed == null && !anyRead) {
        throw broken();
      }
      anyRead = true;
      return Optional.ofNullable(grabbed).map(this::upright);
    } catch (FrameGrabber.Exception failure) {
      throw broken();
    }
  }

  /** When the frame last read is shown, in seconds. */
  double time() {
    return grabber.getTimestamp() / 1e6;
  }

  @Override
  public void close() {
    try {
      grabber.release();
    } catch (FrameGrabber.Exception failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Frame upright(org.bytedeco.javacv.Frame grabbed) {
    try (PointerScope scope = new PointerScope()) {
      Mat pixels =
          new Mat(
              grabbed.imageHeight,
              grabbed.imageWidth,
              CV_8UC3,
              new Pointer(grabbed.image[0]),
              grabbed.imageStride);
      int quarters = Math.floorMod(Math.round(grabber.getDisplayRotation() / 90), 4);
      if (quarters == 0) {
        return Mats.frameOf(pixels);
      }
      Mat turned = new Mat();
      rotate(pixels, turned, QUARTER_TURNS[quarters]);
      return Mats.frameOf(turned);
    }
  }

  private InputException broken() {
    return new InputException(
        Place.of(file),
        "is broken, or is no MP4, MOV, AVI, MKV, WebM or MPEG video",
        "Save it again in one of those formats.");
  }
}
