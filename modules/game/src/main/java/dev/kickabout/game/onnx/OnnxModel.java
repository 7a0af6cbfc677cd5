package dev.kickabout.game.onnx;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A feed-forward network in ONNX, run on one row of numbers. It is plain Java so that it gives the
 * same bits everywhere, which replay depends on. What it cannot run is an {@link
 * IllegalArgumentException}. The numbers of fields are those of {@code onnx.proto}.
 */
public final class OnnxModel {
  private static final int FLOAT = 1;

  private final Map<String, float[]> constants = new HashMap<>();
  private final Map<String, Integer> rows = new HashMap<>();
  private final List<Node> nodes = new ArrayList<>();
  private final String input;
  private final String output;

  private record Node(
      List<String> inputs, String output, Function<List<float[]>, float[]> operator) {}

  public OnnxModel(byte[] file) {
    ProtoMessage graph = first(new ProtoMessage(ByteBuffer.wrap(file)).messages(7), "graph");
    graph.messages(5).forEach(tensor -> keep(tensor.text(8), tensor));
    input =
        first(
            graph.messages(11).stream()
                .map(value -> value.text(1))
                .filter(name -> !constants.containsKey(name))
                .toList(),
            "input");
    output = first(graph.messages(12), "output").text(1);
    graph.messages(1).forEach(this::add);
  }

  private static <T> T first(List<T> items, String what) {
    require(!items.isEmpty(), "it has no " + what);
    return items.get(0);
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  /** Whole numbers serve only as shapes and axes, which one row does without. */
  private void keep(String name, ProtoMessage tensor) {
    require(!tensor.numbers(14).contains(1L), "its weights are in another file");
    float[] raw = tensor.floats(9);
    boolean real = tensor.numbers(2).contains((long) FLOAT);
    constants.put(name, !real ? new float[0] : raw.length > 0 ? raw : tensor.floats(4));
    List<Long> shape = tensor.numbers(1);
    rows.put(name, shape.size() == 2 ? shape.get(0).intValue() : 0);
  }

  private void add(ProtoMessage node) {
    String type = node.text(4);
    String result = first(node.texts(2), "output of " + type);
    List<String> inputs = node.texts(1);
    Map<String, ProtoMessage> attributes = new HashMap<>();
    node.messages(5).forEach(attribute -> attributes.put(attribute.text(1), attribute));
    ProtoMessage value = attributes.get("value");
    if (type.equals("Constant") && value != null) {
      keep(result, first(value.messages(5), "tensor in a Constant"));
    } else {
      int weightRows = inputs.size() > 1 ? rows.getOrDefault(inputs.get(1), 0) : 0;
      nodes.add(new Node(inputs, result, new OnnxOperators(attributes, weightRows).named(type)));
    }
  }

  /** The first output for the first input. */
  public float[] run(float[] row) {
    Map<String, float[]> values = new HashMap<>(constants);
    values.put("", new float[0]);
    values.put(input, row);
    for (Node node : nodes) {
      values.put(
          node.output(),
          node.operator().apply(node.inputs().stream().map(name -> value(values, name)).toList()));
    }
    return value(values, output).clone();
  }

  private static float[] value(Map<String, float[]> values, String name) {
    float[] value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException("it needs a second input, '" + name + "'");
    }
    return value;
  }
}
