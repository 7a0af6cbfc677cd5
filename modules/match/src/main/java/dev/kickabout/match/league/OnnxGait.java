package dev.kickabout.match.league;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_dnn.readNetFromONNX;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.leagues.soccer3d.WalkingPolicy;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.StringVector;
import org.bytedeco.opencv.opencv_dnn.Net;

/** A walking policy in an ONNX file, with a recurrent state that is handed back in each cycle. */
public final class OnnxGait implements WalkingPolicy {
  private static final int STATE = 64;

  private final Net net;
  private float[] state = new float[STATE];

  private OnnxGait(Net net) {
    this.net = net;
  }

  /**
   * Reads a policy, and tries it once.
   *
   * @throws InputException if the file is no such policy
   */
  public static OnnxGait read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw InputException.of(file, new NoSuchFileException(file.toString()));
    }
    try {
      OnnxGait gait = new OnnxGait(readNetFromONNX(file.toString()));
      gait.act(new float[OBSERVATIONS]);
      gait.reset();
      return gait;
    } catch (RuntimeException unfit) {
      throw new InputException(
          Place.of(file),
          "is no walking policy ("
              + String.valueOf(unfit.getMessage())
                  .strip()
                  .replaceAll("(?s).*error: |\\s+", " ")
                  .strip()
              + ")",
          "It must be ONNX, and take 'observation' [1, 82] and 'state' [1, 64] to 'action' [1, 23] and 'next_state' [1, 64].");
    }
  }

  @Override
  public float[] act(float[] observation) {
    try (PointerScope scope = new PointerScope()) {
      net.setInput(row(observation), "observation", 1, null);
      net.setInput(row(state), "state", 1, null);
      MatVector outputs = new MatVector();
      net.forward(outputs, new StringVector("action", "next_state"));
      state = numbers(outputs.get(1), STATE);
      return numbers(outputs.get(0), MOTORS);
    }
  }

  private static Mat row(float[] numbers) {
    Mat row = new Mat(1, numbers.length, CV_32F);
    row.<FloatBuffer>createBuffer().put(numbers);
    return row;
  }

  private static float[] numbers(Mat row, int count) {
    if (row.total() != count) {
      throw new IllegalArgumentException("an output has " + row.total() + " numbers, not " + count);
    }
    float[] numbers = new float[count];
    row.<FloatBuffer>createBuffer().get(numbers);
    return numbers;
  }

  @Override
  public void reset() {
    state = new float[STATE];
  }

  @Override
  public void close() {
    net.close();
  }
}
