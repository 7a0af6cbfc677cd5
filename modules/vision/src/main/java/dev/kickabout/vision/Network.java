package dev.kickabout.vision;

import static org.bytedeco.opencv.global.opencv_core.BORDER_REPLICATE;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_dnn.blobFromImage;
import static org.bytedeco.opencv.global.opencv_dnn.readNetFromONNX;

import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.InputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.StringVector;
import org.bytedeco.opencv.opencv_dnn.Net;
import org.jspecify.annotations.Nullable;

/**
 * An ONNX model with an output for each kind. It runs once a frame and size, however many kinds
 * ask.
 */
final class Network implements AutoCloseable {
  private static final int SIDE_MULTIPLE = 32;
  private static final int MOST_SIZES = 12;
  private static final String REMEDY =
      "Make the model with training/teach.py, or export a YOLO from version 8 on with Ultralytics' own tools.";

  private final ModelFile file;
  private final List<String> kinds = new ArrayList<>();

  /** OpenCV lays out a network anew when the size changes, and cameras of two sizes take turns. */
  private final Map<List<Integer>, Net> bySize = new HashMap<>();

  private @Nullable Frame lastFrame;
  private final Map<Integer, Map<String, Grid>> lastOutputsBySide = new HashMap<>();

  Network(ModelFile file) {
    this.file = file;
    try (PointerScope scope = new PointerScope()) {
      for (BytePointer name : parse().getUnconnectedOutLayersNames().get()) {
        // The pointer takes in the zero that ends the name.
        kinds.add(name.getString(StandardCharsets.UTF_8).trim());
      }
    }
  }

  void require(String kind) {
    if (!kinds.contains(kind)) {
      throw new InputException(
          file.place(),
          "has no output named '" + kind + "', only " + String.join(", ", kinds),
          REMEDY);
    }
  }

  /** The output for the frame, shrunk if need be so that no side is longer than {@code side}. */
  Grid output(String kind, Frame frame, int side) {
    if (!frame.equals(lastFrame)) {
      lastOutputsBySide.clear();
      lastFrame = frame;
    }
    return Objects.requireNonNull(
        lastOutputsBySide.computeIfAbsent(side, any -> run(frame, side)).get(kind));
  }

  @Override
  public void close() {
    bySize.values().forEach(Net::releaseReference);
    bySize.clear();
  }

  private Map<String, Grid> run(Frame frame, int side) {
    try (PointerScope scope = new PointerScope()) {
      Mat pixels = Mats.within(frame, side);
      double longest = Math.max(frame.width(), frame.height());
      return run(pixels, longest / Math.max(pixels.cols(), pixels.rows()));
    }
  }

  private Map<String, Grid> run(Mat pixels, double pixel) {
    Mat padded = new Mat();
    int below = Math.floorMod(-pixels.rows(), SIDE_MULTIPLE);
    int beside = Math.floorMod(-pixels.cols(), SIDE_MULTIPLE);
    copyMakeBorder(pixels, padded, 0, below, 0, beside, BORDER_REPLICATE);
    Net net = netFor(padded);
    MatVector outputs = new MatVector();
    try {
      net.setInput(blobFromImage(padded));
      net.forward(outputs, new StringVector(kinds.toArray(String[]::new)));
    } catch (RuntimeException failure) {
      throw new InputException(
          file.place(), "cannot be run on a picture (" + failure.getMessage() + ")", REMEDY);
    }
    int columns = padded.cols() / Grid.STRIDE;
    int rows = padded.rows() / Grid.STRIDE;
    Map<String, Grid> grids = new HashMap<>();
    for (int index = 0; index < kinds.size(); index++) {
      float[] values = new float[Grid.PLANES * rows * columns];
      if (outputs.get(index).total() != values.length) {
        throw new InputException(
            file.place(),
            "its output '" + kinds.get(index) + "' is not of the shape 1 x 5 x height/8 x width/8",
            REMEDY);
      }
      new FloatPointer(outputs.get(index).data()).get(values);
      grids.put(kinds.get(index), new Grid(columns, rows, values, pixel));
    }
    return grids;
  }

  private Net netFor(Mat input) {
    List<Integer> size = List.of(input.cols(), input.rows());
    if (bySize.size() >= MOST_SIZES && !bySize.containsKey(size)) {
      close();
    }
    return bySize.computeIfAbsent(size, any -> parse().retainReference());
  }

  private Net parse() {
    try {
      return readNetFromONNX(new BytePointer(file.bytes()), file.bytes().length);
    } catch (RuntimeException failure) {
      throw new InputException(file.place(), "is no ONNX model that OpenCV can read", REMEDY);
    }
  }
}
