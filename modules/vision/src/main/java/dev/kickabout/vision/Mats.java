package dev.kickabout.vision;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_core.setNumThreads;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_AREA;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import dev.kickabout.game.camera.Frame;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/** Between frames and OpenCV's matrices. Callers hold a {@code PointerScope}, which frees them. */
final class Mats {
  /** Larger pictures are shrunk to this before they are searched. */
  static final int WORKING_SIDE = 640;

  static {
    // A robot has other uses for its cores, and a tournament runs a match on each.
    setNumThreads(0);
  }

  private Mats() {}

  static Mat of(Frame frame) {
    Mat pixels = new Mat(frame.height(), frame.width(), CV_8UC3);
    pixels.data().put(frame.bgr());
    return pixels;
  }

  /** The frame, shrunk if need be so that no side is longer than {@code side}. */
  static Mat within(Frame frame, int side) {
    double scale = (double) side / Math.max(frame.width(), frame.height());
    return scale >= 1 ? of(frame) : scaled(of(frame), scale);
  }

  static Mat scaled(Mat pixels, double scale) {
    Mat scaled = new Mat();
    Size size =
        new Size(
            Math.max(1, (int) Math.round(pixels.cols() * scale)),
            Math.max(1, (int) Math.round(pixels.rows() * scale)));
    resize(pixels, scaled, size, 0, 0, INTER_AREA);
    return scaled;
  }

  static Frame frameOf(Mat pixels) {
    byte[] bgr = new byte[3 * pixels.rows() * pixels.cols()];
    (pixels.isContinuous() ? pixels : pixels.clone()).data().get(bgr);
    return new Frame(pixels.cols(), pixels.rows(), bgr);
  }
}
