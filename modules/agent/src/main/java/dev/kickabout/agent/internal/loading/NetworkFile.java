package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.learned.LearnedOutcomes;
import dev.kickabout.agent.internal.learned.Perceptron;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.TextFile;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the networks that {@code training/team/export.py} writes. */
final class NetworkFile {
  private static final int FORMAT = 1;
  private static final String REMEDY = "Write the file again with training/team/export.py.";

  private NetworkFile() {}

  /** By body, those of the last layer that lists any; the word {@code none} stands for no file. */
  static Map<String, Perceptron> read(Layers layers) {
    Map<String, Perceptron> byBody = new HashMap<>();
    for (Layer layer : layers.all()) {
      List<Entry> listed = layer.index().list("learned");
      if (!listed.isEmpty()) {
        byBody.clear();
      }
      listed.stream()
          .filter(entry -> !entry.word().equals("none"))
          .forEach(entry -> add(layer.named(entry), byBody));
    }
    return Map.copyOf(byBody);
  }

  private static void add(TextFile file, Map<String, Perceptron> byBody) {
    Entry model = Entry.parse(file).format(FORMAT).only("format", "body", "layers");
    List<float[][]> layers = new ArrayList<>();
    int width = LearnedOutcomes.INPUTS;
    for (Entry layer : model.get("layers").list()) {
      float[][] rows = rows(layer, width);
      layers.add(rows);
      width = rows[0].length;
    }
    if (width != LearnedOutcomes.OUTPUTS) {
      throw model
          .get("layers")
          .error("the network has " + width + " outputs, not " + LearnedOutcomes.OUTPUTS, REMEDY);
    }
    byBody.put(model.get("body").word(), new Perceptron(layers));
  }

  private static float[][] rows(Entry layer, int inputs) {
    float step = (float) layer.only("step", "rows").get("step").number(0, 1);
    List<Entry> listed = layer.get("rows").list();
    if (listed.size() != inputs + 1) {
      throw layer.error("the layer has " + listed.size() + " rows, not " + (inputs + 1), REMEDY);
    }
    float[][] rows = new float[listed.size()][];
    for (int index = 0; index < rows.length; index++) {
      rows[index] = row(listed.get(index), step);
      if (rows[index].length != rows[0].length) {
        throw listed.get(index).error("the row is not as long as the layer's first", REMEDY);
      }
    }
    return rows;
  }

  /** Base64 of 16-bit counts of a step, the high byte first. */
  private static float[] row(Entry row, float step) {
    ShortBuffer counts;
    try {
      counts = ByteBuffer.wrap(Base64.getDecoder().decode(row.text())).asShortBuffer();
    } catch (IllegalArgumentException malformed) {
      throw row.error("the row is not in Base64", REMEDY);
    }
    float[] weights = new float[counts.remaining()];
    for (int index = 0; index < weights.length; index++) {
      weights[index] = step * counts.get(index);
    }
    return weights;
  }
}
