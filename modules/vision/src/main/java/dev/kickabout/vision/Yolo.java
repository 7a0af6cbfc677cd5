package dev.kickabout.vision;

import static org.bytedeco.opencv.global.opencv_core.BORDER_CONSTANT;
import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_dnn.blobFromImage;
import static org.bytedeco.opencv.global.opencv_dnn.readNetFromONNX;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_LINEAR;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.bytedeco.opencv.opencv_core.Size;
import org.bytedeco.opencv.opencv_dnn.Net;
import org.jspecify.annotations.Nullable;

/**
 * A detector as Ultralytics exports it to ONNX, from YOLOv8 on. It runs once a frame, however many
 * kinds ask. Pictures are prepared as its own tools prepare them.
 */
final class Yolo implements AutoCloseable {
  private static final String REMEDY =
      "Export it with 'yolo export model=best.pt format=onnx', and no other option but imgsz.";
  private static final Set<String> TASKS = Set.of("detect", "segment", "pose");
  private static final Pattern NAME = Pattern.compile("\\d+: (['\"])(.*?)\\1(?=, \\d+: |})");
  private static final Pattern SIZE = Pattern.compile("\\[(\\d{2,4}), (\\d{2,4})]");
  private static final int PADDING_GREY = 114;
  private static final int BOX_NUMBERS = 4;
  private static final double LEAST_CONFIDENCE = 0.01;

  private final ModelFile file;
  private final List<String> classes;
  private final int width;
  private final int height;

  /** Such a model gives a row for each object: two corners, a confidence and a class. */
  private final boolean listsObjects;

  private final Net net;
  private @Nullable Frame lastFrame;
  private List<Detection> lastOffers = List.of();

  Yolo(ModelFile file, Map<String, String> metadata) {
    this.file = file;
    classes =
        NAME.matcher(metadata.getOrDefault("names", ""))
            .results()
            .map(name -> name.group(2))
            .toList();
    Matcher size = SIZE.matcher(metadata.getOrDefault("imgsz", ""));
    String task = metadata.getOrDefault("task", "detect");
    if (!TASKS.contains(task)) {
      throw new InputException(
          file.place(),
          "is a model for the task '" + task + "', which gives no upright boxes",
          "Train one for 'detect'.");
    }
    if (classes.isEmpty() || !size.matches()) {
      throw new InputException(
          file.place(), "does not say its classes and its picture's size", REMEDY);
    }
    height = Integer.parseInt(size.group(1));
    width = Integer.parseInt(size.group(2));
    listsObjects =
        "True".equals(metadata.get("end2end"))
            || metadata.getOrDefault("args", "").contains("'nms': True");
    try (PointerScope scope = new PointerScope()) {
      net = readNetFromONNX(new BytePointer(file.bytes()), file.bytes().length).retainReference();
    } catch (RuntimeException failure) {
      throw refusal("has a layer that OpenCV cannot read", failure);
    }
    offers(new Frame(1, 1, new byte[3]));
  }

  /** Whether a model's metadata is Ultralytics'. */
  static boolean wrote(Map<String, String> metadata) {
    return metadata.containsKey("names");
  }

  /** The model's own name for a class that the user gave by name or by number. */
  String classNamed(String given, Place place) {
    return IntStream.range(0, classes.size())
        .filter(
            index ->
                classes.get(index).equalsIgnoreCase(given) || given.equals(Integer.toString(index)))
        .mapToObj(classes::get)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    place,
                    FilenameUtils.getName(file.place().file()) + " has no class '" + given + "'",
                    InputException.offer(given, classes)
                        + " Name classes as in {model: yolo.onnx, classes: [a, b]}."));
  }

  /** Every box with its likeliest class as its kind, before any is suppressed. */
  List<Detection> offers(Frame frame) {
    if (!frame.equals(lastFrame)) {
      try (PointerScope scope = new PointerScope()) {
        lastOffers = run(frame);
      }
      lastFrame = frame;
    }
    return lastOffers;
  }

  private List<Detection> run(Frame frame) {
    double scale = Math.min((double) width / frame.width(), (double) height / frame.height());
    int columns = Math.max(1, (int) Math.round(scale * frame.width()));
    int rows = Math.max(1, (int) Math.round(scale * frame.height()));
    int left = (width - columns) / 2;
    int top = (height - rows) / 2;
    Mat pixels = new Mat();
    resize(Mats.of(frame), pixels, new Size(columns, rows), 0, 0, INTER_LINEAR);
    copyMakeBorder(
        pixels,
        pixels,
        top,
        height - rows - top,
        left,
        width - columns - left,
        BORDER_CONSTANT,
        Scalar.all(PADDING_GREY));
    Mat output;
    try {
      net.setInput(blobFromImage(pixels, 1.0 / 255, new Size(), new Scalar(), true, false, CV_32F));
      output = net.forward("output0");
    } catch (RuntimeException failure) {
      throw refusal("cannot be run on a picture", failure);
    }
    int needed = BOX_NUMBERS + (listsObjects ? 2 : classes.size());
    if (output.dims() != 3 || output.size(listsObjects ? 2 : 1) < needed) {
      throw new InputException(
          file.place(),
          "its output is not that of a detector of " + classes.size() + " classes",
          REMEDY);
    }
    float[] values = new float[output.size(1) * output.size(2)];
    new FloatPointer(output.data()).get(values);
    Box picture = new Box(0, 0, frame.width(), frame.height());
    return (listsObjects ? objects(values, output.size(2)) : anchors(values, output.size(2)))
        .filter(offer -> offer.confidence() >= LEAST_CONFIDENCE)
        .map(
            offer -> {
              Box box = offer.box();
              Box moved =
                  new Box(
                      box.left() - left, box.top() - top, box.right() - left, box.bottom() - top);
              return new Detection(
                  offer.kind(),
                  moved.scaled(1 / scale, 1 / scale).within(picture),
                  offer.confidence());
            })
        .filter(offer -> offer.box().area() > 0)
        .toList();
  }

  private Stream<Detection> objects(float[] values, int length) {
    return IntStream.iterate(0, at -> at < values.length, at -> at + length)
        .filter(at -> values[at + 5] >= 0 && values[at + 5] < classes.size())
        .mapToObj(
            at ->
                new Detection(
                    classes.get((int) values[at + 5]),
                    new Box(values[at], values[at + 1], values[at + 2], values[at + 3]),
                    values[at + 4]));
  }

  /** Rows of centre x, centre y, width, height and each class's confidence, a column an anchor. */
  private Stream<Detection> anchors(float[] values, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            at -> {
              int best = BOX_NUMBERS;
              for (int row = best + 1; row < BOX_NUMBERS + classes.size(); row++) {
                best = values[row * count + at] > values[best * count + at] ? row : best;
              }
              Box box =
                  Box.around(
                      values[at],
                      values[count + at],
                      values[2 * count + at],
                      values[3 * count + at]);
              return new Detection(classes.get(best - BOX_NUMBERS), box, values[best * count + at]);
            });
  }

  private InputException refusal(String cause, RuntimeException failure) {
    String detail =
        String.valueOf(failure.getMessage()).replaceAll("(?s).*error: |\\s+", " ").strip();
    return new InputException(
        file.place(), cause + " (" + StringUtils.abbreviate(detail, 200) + ")", REMEDY);
  }

  @Override
  public void close() {
    net.releaseReference();
  }
}
