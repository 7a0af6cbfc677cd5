package dev.kickabout.vision;

import static org.bytedeco.opencv.global.opencv_imgproc.FILLED;
import static org.bytedeco.opencv.global.opencv_imgproc.FONT_HERSHEY_SIMPLEX;
import static org.bytedeco.opencv.global.opencv_imgproc.LINE_AA;
import static org.bytedeco.opencv.global.opencv_imgproc.circle;
import static org.bytedeco.opencv.global.opencv_imgproc.getTextSize;
import static org.bytedeco.opencv.global.opencv_imgproc.putText;
import static org.bytedeco.opencv.global.opencv_imgproc.rectangle;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Pixel;
import java.util.Locale;
import java.util.Map;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.Scalar;

/** Draws findings on a picture. */
public final class Overlay {
  private static final Map<String, Integer> COLOURS =
      Map.of(
          Kinds.BALL,
          0xFFA000,
          Kinds.GOALPOST,
          0xFFF040,
          Kinds.CAN,
          0x40E0FF,
          Kinds.ROBOT,
          0xFF80E0);
  private static final int OTHER_KINDS = 0xB0FF80;
  private static final int LINES = 0xFF3030;
  private static final int BOUNDARY = 0x3070FF;

  private final Mat pixels;

  /** The thickness of a stroke, which grows with the picture. */
  private final int pen;

  private Overlay(Mat pixels) {
    this.pixels = pixels;
    pen = Math.max(1, Math.max(pixels.cols(), pixels.rows()) / Mats.WORKING_SIDE);
  }

  /** A copy of the frame with boxes, lines and boundary, and a caption in its bottom corner. */
  public static Frame draw(Frame frame, Findings findings, String caption) {
    try (PointerScope scope = new PointerScope()) {
      Overlay overlay = new Overlay(Mats.of(frame));
      findings.lines().forEach(point -> overlay.dot(point, LINES));
      findings.boundary().forEach(point -> overlay.dot(point, BOUNDARY));
      findings.detections().forEach(overlay::box);
      overlay.label(caption, 0, frame.height(), 0xFFFFFF);
      return Mats.frameOf(overlay.pixels);
    }
  }

  private void dot(Pixel at, int colour) {
    circle(pixels, new Point((int) at.x(), (int) at.y()), pen, scalar(colour), FILLED, LINE_AA, 0);
  }

  private void box(Detection detection) {
    Box box = detection.box();
    int colour = COLOURS.getOrDefault(detection.kind(), OTHER_KINDS);
    Rect outline =
        new Rect((int) box.left(), (int) box.top(), (int) box.width() + 1, (int) box.height() + 1);
    rectangle(pixels, outline, scalar(colour), 2 * pen, LINE_AA, 0);
    String text = String.format(Locale.ROOT, "%s %.2f", detection.kind(), detection.confidence());
    label(
        text,
        outline.x(),
        box.top() > 16 * pen ? outline.y() - pen : (int) box.bottom() + 16 * pen,
        colour);
  }

  /** Black text on a coloured plate, whose lower left corner is given. */
  private void label(String text, int x, int bottom, int colour) {
    double scale = 0.4 * pen;
    int width = getTextSize(text, FONT_HERSHEY_SIMPLEX, scale, pen, new int[1]).width() + 4 * pen;
    int left = Math.max(0, Math.min(x, pixels.cols() - width));
    rectangle(
        pixels,
        new Rect(left, bottom - 14 * pen, width, 14 * pen),
        scalar(colour),
        FILLED,
        LINE_AA,
        0);
    putText(
        pixels,
        text,
        new Point(left + 2 * pen, bottom - 4 * pen),
        FONT_HERSHEY_SIMPLEX,
        scale,
        scalar(0),
        pen,
        LINE_AA,
        false);
  }

  private static Scalar scalar(int colour) {
    return new Scalar(colour & 255, colour >> 8 & 255, colour >> 16, 0);
  }
}
