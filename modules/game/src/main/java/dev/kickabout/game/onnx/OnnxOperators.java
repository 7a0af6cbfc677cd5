package dev.kickabout.game.onnx;

import dev.kickabout.game.geometry.Scalars;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * ONNX's operators for dense layers, on one row.
 *
 * @param weightRows of the node's second input, if that is a constant matrix
 */
record OnnxOperators(Map<String, ProtoMessage> attributes, int weightRows) {
  Function<List<float[]>, float[]> named(String type) {
    return switch (type) {
      case "Gemm", "MatMul" -> this::dense;
      case "Identity", "Flatten", "Reshape", "Squeeze", "Unsqueeze", "Dropout" -> in -> in.get(0);
      case "Cast" -> {
        OnnxModel.require(whole("to") == 1, "it casts to a type other than float");
        yield in -> in.get(0);
      }
      case "Add" -> in -> zip(in.get(0), in.get(1), Double::sum);
      case "Sub" -> in -> zip(in.get(0), in.get(1), (one, other) -> one - other);
      case "Mul" -> in -> zip(in.get(0), in.get(1), (one, other) -> one * other);
      case "Div" -> in -> zip(in.get(0), in.get(1), (one, other) -> one / other);
      case "Relu" -> each(x -> Math.max(0, x));
      case "LeakyRelu" -> each(x -> x < 0 ? real("alpha", 0.01) * x : x);
      case "Elu" -> each(x -> x < 0 ? real("alpha", 1) * StrictMath.expm1(x) : x);
      case "Tanh" -> each(StrictMath::tanh);
      case "Sigmoid" -> each(x -> 1 / (1 + StrictMath.exp(-x)));
      case "Clip" -> this::clip;
      case "LogSoftmax" -> in -> logSoftmax(in.get(0));
      case "Softmax" -> in -> map(logSoftmax(in.get(0)), StrictMath::exp);
      case "LayerNormalization" -> this::normalise;
      default -> throw new IllegalArgumentException("it uses the operator " + type);
    };
  }

  private float[] dense(List<float[]> in) {
    float[] row = in.get(0);
    float[] weights = in.get(1);
    OnnxModel.require(
        weightRows > 0 && whole("transA") == 0, "it multiplies by no constant matrix");
    boolean transposed = whole("transB") != 0;
    int width = transposed ? weights.length / weightRows : weightRows;
    OnnxModel.require(
        row.length == width, "a layer takes " + width + " numbers, and is given " + row.length);
    float[] out = new float[weights.length / width];
    double alpha = real("alpha", 1);
    for (int to = 0; to < out.length; to++) {
      double sum = 0;
      for (int from = 0; from < width; from++) {
        sum += row[from] * weights[transposed ? to * width + from : from * out.length + to];
      }
      out[to] = (float) (alpha * sum);
    }
    double beta = real("beta", 1);
    return zip(out, optional(in, 2, 0), (product, bias) -> product + beta * bias);
  }

  private float[] clip(List<float[]> in) {
    float[] raised =
        zip(in.get(0), optional(in, 1, real("min", Double.NEGATIVE_INFINITY)), Math::max);
    return zip(raised, optional(in, 2, real("max", Double.POSITIVE_INFINITY)), Math::min);
  }

  private float[] normalise(List<float[]> in) {
    double mean = numbers(in.get(0)).average().orElse(0);
    double variance = numbers(in.get(0)).map(x -> Scalars.square(x - mean)).average().orElse(0);
    double sigma = Math.sqrt(variance + real("epsilon", 1e-5));
    return zip(
        zip(in.get(0), in.get(1), (x, scale) -> (x - mean) / sigma * scale),
        optional(in, 2, 0),
        Double::sum);
  }

  private static float[] logSoftmax(float[] row) {
    double most = numbers(row).max().orElse(0);
    double total = StrictMath.log(numbers(row).map(x -> StrictMath.exp(x - most)).sum());
    return map(row, x -> x - most - total);
  }

  private static DoubleStream numbers(float[] row) {
    return IntStream.range(0, row.length).mapToDouble(index -> row[index]);
  }

  private static float[] optional(List<float[]> in, int index, double otherwise) {
    return index < in.size() && in.get(index).length > 0
        ? in.get(index)
        : new float[] {(float) otherwise};
  }

  private static Function<List<float[]>, float[]> each(DoubleUnaryOperator function) {
    return in -> map(in.get(0), function);
  }

  private static float[] map(float[] row, DoubleUnaryOperator function) {
    return zip(row, row, (x, same) -> function.applyAsDouble(x));
  }

  private static float[] zip(float[] one, float[] other, DoubleBinaryOperator function) {
    int length = Math.max(one.length, other.length);
    int shorter = Math.min(one.length, other.length);
    if (shorter != length && shorter != 1) {
      throw new IllegalArgumentException(
          "it joins rows of " + one.length + " and " + other.length + " numbers");
    }
    float[] out = new float[length];
    for (int index = 0; index < length; index++) {
      out[index] =
          (float) function.applyAsDouble(one[index % one.length], other[index % other.length]);
    }
    return out;
  }

  private double real(String name, double otherwise) {
    ProtoMessage attribute = attributes.get(name);
    return attribute == null ? otherwise : numbers(attribute.floats(2)).sum();
  }

  private long whole(String name) {
    ProtoMessage attribute = attributes.get(name);
    return attribute == null ? 0 : attribute.numbers(3).stream().findFirst().orElse(0L);
  }
}
