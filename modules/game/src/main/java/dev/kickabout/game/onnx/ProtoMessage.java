package dev.kickabout.game.onnx;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A message in Protocol Buffers' wire format. It throws {@link IllegalArgumentException} if it is
 * none.
 */
final class ProtoMessage {
  /** A number, or the bytes of a string, a message or a packed list. */
  private record Field(int id, long number, @Nullable ByteBuffer bytes) {}

  private final List<Field> fields = new ArrayList<>();

  ProtoMessage(ByteBuffer source) {
    ByteBuffer rest = source.slice();
    while (rest.hasRemaining()) {
      long key = varint(rest);
      int id = (int) (key >>> 3);
      fields.add(
          switch ((int) (key & 7)) {
            case 0 -> new Field(id, varint(rest), null);
            case 1 -> new Field(id, 0, take(rest, Long.BYTES));
            case 2 -> new Field(id, 0, take(rest, varint(rest)));
            case 5 -> new Field(id, 0, take(rest, Float.BYTES));
            default -> throw new IllegalArgumentException("it is not in ONNX's format");
          });
    }
  }

  private static long varint(ByteBuffer rest) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = take(rest, 1).get();
      value |= (long) (part & 0x7f) << shift;
      if (part >= 0) {
        return value;
      }
    }
  }

  private static ByteBuffer take(ByteBuffer rest, long count) {
    if (count < 0 || count > rest.remaining()) {
      throw new IllegalArgumentException("it is cut short, or not in ONNX's format");
    }
    ByteBuffer taken = rest.slice(rest.position(), (int) count);
    rest.position(rest.position() + (int) count);
    return taken;
  }

  Stream<ByteBuffer> bytes(int id) {
    return fields.stream()
        .filter(field -> field.id() == id)
        .flatMap(field -> Stream.ofNullable(field.bytes()))
        .map(bytes -> bytes.slice().order(ByteOrder.LITTLE_ENDIAN));
  }

  List<ProtoMessage> messages(int id) {
    return bytes(id).map(ProtoMessage::new).toList();
  }

  List<String> texts(int id) {
    return bytes(id).map(bytes -> StandardCharsets.UTF_8.decode(bytes).toString()).toList();
  }

  String text(int id) {
    return String.join("", texts(id));
  }

  /** Packed or not. */
  List<Long> numbers(int id) {
    List<Long> numbers = new ArrayList<>();
    fields.stream()
        .filter(field -> field.id() == id && field.bytes() == null)
        .forEach(field -> numbers.add(field.number()));
    for (ByteBuffer packed : bytes(id).toList()) {
      while (packed.hasRemaining()) {
        numbers.add(varint(packed));
      }
    }
    return numbers;
  }

  /** Packed or not. */
  float[] floats(int id) {
    FloatBuffer all =
        FloatBuffer.allocate(bytes(id).mapToInt(bytes -> bytes.remaining() / Float.BYTES).sum());
    bytes(id).forEach(bytes -> all.put(bytes.asFloatBuffer()));
    return all.array();
  }
}
