package dev.kickabout.agent.internal.learned;

import java.util.List;

/** A multilayer perceptron with rectifiers. Its sums have one order, so its bits never differ. */
public final class Perceptron {
  private final List<float[][]> layers;

  /** Each layer has a row of weights for each input, and then one of biases. */
  public Perceptron(List<float[][]> layers) {
    this.layers = List.copyOf(layers);
  }

  float[] apply(float[] inputs) {
    float[] values = inputs;
    boolean hidden = false;
    for (float[][] rows : layers) {
      float[] sums = rows[values.length].clone();
      for (int input = 0; input < values.length; input++) {
        if (hidden ? values[input] > 0 : values[input] != 0) {
          add(sums, values[input], rows[input]);
        }
      }
      values = sums;
      hidden = true;
    }
    return values;
  }

  private static void add(float[] sums, float factor, float[] row) {
    for (int output = 0; output < sums.length; output++) {
      sums[output] += factor * row[output];
    }
  }
}
