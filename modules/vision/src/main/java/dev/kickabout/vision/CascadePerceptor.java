package dev.kickabout.vision;

import static org.bytedeco.opencv.global.opencv_imgproc.COLOR_BGR2GRAY;
import static org.bytedeco.opencv.global.opencv_imgproc.cvtColor;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Perceptor;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.input.InputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.FileNode;
import org.bytedeco.opencv.opencv_core.FileStorage;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.RectVector;
import org.bytedeco.opencv.opencv_core.Size;
import org.bytedeco.opencv.opencv_objdetect.CascadeClassifier;

/**
 * Slides an OpenCV cascade of Haar or LBP features over the grey picture (Viola and Jones 2001).
 */
final class CascadePerceptor implements Perceptor, AutoCloseable {
  private static final double SCALE_STEP = 1.1;
  private static final int USUAL_NEIGHBOURS = 3;

  private final String kind;
  private final CascadeClassifier cascade = new CascadeClassifier();
  private final int neighbours;
  private final double margin;

  /** Beside its stages, a file may state {@code neighbours} and {@code margin}. */
  CascadePerceptor(String kind, ModelFile file) {
    this.kind = kind;
    try (PointerScope scope = new PointerScope()) {
      FileStorage storage =
          new FileStorage(
              new String(file.bytes(), StandardCharsets.UTF_8),
              FileStorage.READ | FileStorage.MEMORY);
      FileNode root = storage.getFirstTopLevelNode();
      if (!cascade.read(root)) {
        throw new IllegalArgumentException("no stages");
      }
      FileNode stated = root.get("neighbours");
      neighbours = stated.empty() ? USUAL_NEIGHBOURS : Math.max(1, stated.asInt());
      margin = Scalars.clamp(root.get("margin").asDouble(), 0, 0.4);
    } catch (RuntimeException failure) {
      throw new InputException(
          file.place(),
          "is no cascade that OpenCV can read",
          "Make it with training/cascade.py or opencv_traincascade.");
    }
  }

  @Override
  public String kind() {
    return kind;
  }

  @Override
  public Findings perceive(Frame frame) {
    try (PointerScope scope = new PointerScope()) {
      Mat grey = new Mat();
      cvtColor(Mats.within(frame, Mats.WORKING_SIDE), grey, COLOR_BGR2GRAY);
      RectVector windows = new RectVector();
      IntPointer votes = new IntPointer();
      cascade.detectMultiScale2(
          grey, windows, votes, SCALE_STEP, neighbours, 0, new Size(), new Size());
      List<Detection> found = new ArrayList<>();
      for (int index = 0; index < windows.size(); index++) {
        Box box =
            objectIn(windows.get(index))
                .scaled(
                    (double) frame.width() / grey.cols(), (double) frame.height() / grey.rows());
        found.add(
            new Detection(kind, box, (double) votes.get(index) / (votes.get(index) + neighbours)));
      }
      return Findings.of(found);
    }
  }

  @Override
  public void close() {
    cascade.close();
  }

  private Box objectIn(Rect window) {
    double share = 1 - 2 * margin;
    return Box.around(
        window.x() + window.width() / 2.0,
        window.y() + window.height() / 2.0,
        share * window.width(),
        share * window.height());
  }
}
