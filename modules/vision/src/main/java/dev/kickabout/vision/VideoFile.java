package dev.kickabout.vision;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGR24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;

import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.WholeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;
import org.apache.commons.io.FileUtils;
import org.bytedeco.javacv.FFmpegFrameRecorder;
import org.bytedeco.javacv.FrameRecorder;

/**
 * Writes an MP4 file of H.264, which phones and browsers play. It appears only once it is whole.
 */
public final class VideoFile implements AutoCloseable {
  public static final int LONGEST_SIDE = 1280;

  private static final int LEAST_SIDE = 16;
  private static final int FRAMES_PER_SECOND = 30;
  private static final double BITS_PER_PIXEL = 0.15;

  private final Path file;
  private final Path draft;
  private final FFmpegFrameRecorder recorder;
  private OptionalDouble start = OptionalDouble.empty();

  /** For frames of about this one's shape. */
  public VideoFile(Path file, Frame like) {
    this.file = file;
    draft = WholeFile.draftOf(file);
    // H.264 halves the colour planes, so both sides must be even.
    int width = Math.max(LEAST_SIDE, like.width() / 2 * 2);
    int height = Math.max(LEAST_SIDE, like.height() / 2 * 2);
    recorder = new FFmpegFrameRecorder(draft.toFile(), width, height, 0);
    recorder.setFormat("mp4");
    recorder.setVideoCodecName("libopenh264");
    recorder.setPixelFormat(AV_PIX_FMT_YUV420P);
    recorder.setFrameRate(FRAMES_PER_SECOND);
    recorder.setVideoBitrate((int) (BITS_PER_PIXEL * width * height * FRAMES_PER_SECOND));
    recorder.setVideoOption("threads", "1");
    try {
      Files.createDirectories(draft.getParent());
      recorder.start();
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  public Path path() {
    return file;
  }

  /** Shows a frame from a time in seconds. Of a faster video, some are left out. */
  public void add(Frame frame, double time) {
    start = OptionalDouble.of(start.orElse(time));
    long number = Math.round((time - start.orElseThrow()) * FRAMES_PER_SECOND);
    if (number < recorder.getFrameNumber()) {
      return;
    }
    recorder.setFrameNumber((int) number);
    try {
      recorder.recordImage(
          frame.width(),
          frame.height(),
          Byte.SIZE,
          3,
          3 * frame.width(),
          AV_PIX_FMT_BGR24,
          ByteBuffer.wrap(frame.bgr()));
    } catch (FrameRecorder.Exception failure) {
      throw InputException.of(file, failure);
    }
  }

  @Override
  public void close() {
    try {
      recorder.close();
      Files.move(draft, file);
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    } finally {
      FileUtils.deleteQuietly(draft.toFile());
    }
  }
}
