package dev.kickabout.vision;

import static org.bytedeco.opencv.global.opencv_core.CMP_EQ;
import static org.bytedeco.opencv.global.opencv_core.CV_16U;
import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.NORM_INF;
import static org.bytedeco.opencv.global.opencv_core.compare;
import static org.bytedeco.opencv.global.opencv_core.extractChannel;
import static org.bytedeco.opencv.global.opencv_core.norm;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_ANYDEPTH;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_UNCHANGED;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMWRITE_JPEG_QUALITY;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imdecode;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imencode;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.input.Binaries;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.Scalar;

/** Reads and writes picture files: JPEG, PNG, BMP and TIFF. */
public final class Pictures {
  private static final long MOST_PIXELS = 120_000_000;
  private static final int LONGEST_SIDE = 60_000;
  private static final int MOST_MEGABYTES = 200;
  private static final int JPEG_QUALITY = 80;
  private static final int BEHIND_TRANSPARENT = 128;

  private Pictures() {}

  public static Frame read(Path file) {
    return decode(Binaries.read(file, MOST_MEGABYTES), Place.of(file));
  }

  /** The picture in colour, turned upright as its EXIF data says, and grey where it is clear. */
  public static Frame decode(byte[] encoded, Place place) {
    boolean mayBeClear = checkHeader(encoded, place);
    try (PointerScope scope = new PointerScope()) {
      Mat bytes = new Mat(new BytePointer(encoded), false);
      Mat pixels = imdecode(bytes, IMREAD_COLOR);
      if (pixels.empty()) {
        throw broken(place);
      }
      if (mayBeClear) {
        Mat stored = imdecode(bytes, IMREAD_UNCHANGED);
        if (stored.depth() == CV_16U) {
          pixels = toEightBits(imdecode(bytes, IMREAD_COLOR | IMREAD_ANYDEPTH));
        }
        hideClearPixels(pixels, stored);
      }
      return Mats.frameOf(pixels);
    }
  }

  /** The frame as a JPEG file, shrunk if need be so that no side is longer than {@code side}. */
  public static byte[] jpeg(Frame frame, int side) {
    try (PointerScope scope = new PointerScope()) {
      BytePointer encoded = new BytePointer();
      imencode(
          ".jpg",
          Mats.within(frame, side),
          encoded,
          new IntPointer(IMWRITE_JPEG_QUALITY, JPEG_QUALITY));
      byte[] bytes = new byte[(int) encoded.limit()];
      encoded.get(bytes);
      return bytes;
    }
  }

  /** What lies in a box: at least one pixel, and none from outside the frame. */
  public static Frame part(Frame frame, Box box) {
    int left = (int) Scalars.clamp(box.left(), 0, frame.width() - 1);
    int top = (int) Scalars.clamp(box.top(), 0, frame.height() - 1);
    int width = (int) Scalars.clamp(box.width(), 1, frame.width() - left);
    int height = (int) Scalars.clamp(box.height(), 1, frame.height() - top);
    try (PointerScope scope = new PointerScope()) {
      return Mats.frameOf(new Mat(Mats.of(frame), new Rect(left, top, width, height)));
    }
  }

  static void checkSize(int width, int height, Place place) {
    if ((long) width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE) {
      throw new InputException(
          place,
          "is "
              + width
              + " by "
              + height
              + " pixels; the limit is "
              + MOST_PIXELS / 1_000_000
              + " million, and "
              + LONGEST_SIDE
              + " a side",
          "Scale it down: perceptors look at " + Mats.WORKING_SIDE + " pixels a side.");
    }
  }

  /** Refuses a huge picture without decoding it. Returns whether its format has transparency. */
  private static boolean checkHeader(byte[] encoded, Place place) {
    try (ImageInputStream stream =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(encoded))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (!readers.hasNext()) {
        throw broken(place);
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(stream, true, true);
        checkSize(reader.getWidth(0), reader.getHeight(0), place);
        return !reader.getFormatName().equalsIgnoreCase("jpeg");
      } finally {
        reader.dispose();
      }
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException failure) {
      throw broken(place);
    }
  }

  /**
   * Cameras store 10, 12 or 14 bits in files of 16, which would be black if taken at their word.
   */
  private static Mat toEightBits(Mat deep) {
    double brightest = norm(deep, NORM_INF, new Mat());
    int bits = 8;
    while (brightest >= 1 << bits) {
      bits += 2;
    }
    Mat pixels = new Mat();
    deep.convertTo(pixels, CV_8U, 255.0 / ((1 << bits) - 1), 0);
    return pixels;
  }

  /** Editors leave the colours of erased pixels in the file, where perceptors would find things. */
  private static void hideClearPixels(Mat pixels, Mat withAlpha) {
    if (withAlpha.channels() == 4 && withAlpha.cols() == pixels.cols()) {
      Mat clear = new Mat();
      extractChannel(withAlpha, clear, 3);
      compare(clear, new Mat(Scalar.all(0)), clear, CMP_EQ);
      pixels.setTo(new Mat(Scalar.all(BEHIND_TRANSPARENT)), clear);
    }
  }

  private static InputException broken(Place place) {
    return new InputException(
        place,
        "is broken, or is no JPEG, PNG, BMP or TIFF picture",
        "Save it again in one of those formats.");
  }
}
