package dev.kickabout.game.onnx;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** The names and values that an exporter leaves in an ONNX file. */
public final class OnnxMetadata {
  private static final int METADATA_PROPS = 14;

  private OnnxMetadata() {}

  /** Throws an {@link IllegalArgumentException} if the bytes are not in ONNX's format. */
  public static Map<String, String> of(byte[] file) {
    Map<String, String> values = new HashMap<>();
    new ProtoMessage(ByteBuffer.wrap(file))
        .messages(METADATA_PROPS)
        .forEach(entry -> values.put(entry.text(1), entry.text(2)));
    return values;
  }
}
