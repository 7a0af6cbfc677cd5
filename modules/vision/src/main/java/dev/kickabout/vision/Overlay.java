package dev.kickabout.vision;

import static org.bytedeco.opencv.global.opencv_imgproc.FILLED;
import static org.bytedeco.opencv.global.opencv_imgproc.FONT_HERSHEY_SIMPLEX;
import static org.bytedeco.opencv.global.opencv_imgproc.LINE_AA;
import static org.bytedeco.opencv.global.opencv_imgproc.circle;
import static org.bytedeco.opencv.global.opencv_imgproc.getTextSize;
import static org.bytedeco.opencv.global.opencv_imgproc.line;
import static org.bytedeco.opencv.global.opencv_imgproc.putText;
import static org.bytedeco.opencv.global.opencv_imgproc.rectangle;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Pixel;
import java.util.List;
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
  private static final int WHITE = 0xFFFFFF;
  private static final int LINES = 0xFF3030;
  private static final int BOUNDARY = 0x3070FF;

  private final Mat pixels;

  /** The thickness of a stroke, which grows with the picture. */
  private final int pen;

  /** The pixels of the copy to one of the frame. */
  private final double scale;

  /** A whole, such as a goal, that two things in a picture would make. */
  public record Whole(String name, Detection one, Detection other) {}

  private Overlay(Frame frame, int longestSide) {
    pixels = Mats.within(frame, longestSide);
    scale = (double) pixels.cols() / frame.width();
    pen = Math.max(1, Math.max(pixels.cols(), pixels.rows()) / Mats.WORKING_SIDE);
  }

  /**
   * A copy of the frame with boxes, lines, boundary and wholes, and a caption in its bottom corner.
   * It is shrunk if need be, so that no side is longer than {@code side}.
   */
  public static Frame draw(
      Frame frame, int side, Findings findings, List<Whole> wholes, String caption) {
    try (PointerScope scope = new PointerScope()) {
      Overlay overlay = new Overlay(frame, side);
      findings.lines().forEach(point -> overlay.dot(point, LINES));
      findings.boundary().forEach(point -> overlay.dot(point, BOUNDARY));
      wholes.forEach(overlay::span);
      findings.detections().forEach(overlay::box);
      overlay.label(caption, 0, overlay.pixels.rows(), WHITE);
      return Mats.frameOf(overlay.pixels);
    }
  }

  private Point footOf(Detection thing) {
    return new Point(
        (int) (scale * thing.box().centre().x()), (int) (scale * thing.box().bottom()));
  }

  private void span(Whole whole) {
    Point from = footOf(whole.one());
    Point to = footOf(whole.other());
    line(pixels, from, to, scalar(WHITE), 3 * pen, LINE_AA, 0);
    label(
        whole.name(), (from.x() + to.x()) / 2 - 14 * pen, (from.y() + to.y()) / 2 + 7 * pen, WHITE);
  }

  private void dot(Pixel at, int colour) {
    circle(
        pixels,
        new Point((int) (scale * at.x()), (int) (scale * at.y())),
        pen,
        scalar(colour),
        FILLED,
        LINE_AA,
        0);
  }

  private void box(Detection detection) {
    Box box = detection.box().scaled(scale, scale);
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
    double size = 0.4 * pen;
    int width = getTextSize(text, FONT_HERSHEY_SIMPLEX, size, pen, new int[1]).width() + 4 * pen;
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
        size,
        scalar(0),
        pen,
        LINE_AA,
        false);
  }

  private static Scalar scalar(int colour) {
    return new Scalar(colour & 255, colour >> 8 & 255, colour >> 16, 0);
  }
}
