package dev.kickabout.replay.recording;

import dev.kickabout.game.geometry.FieldPoint;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Gathers the values of one block. A text is spelt out once, and numbered after that. */
final class Encoder {
  private final Map<String, Integer> texts = new HashMap<>();
  private ByteBuffer buffer = ByteBuffer.allocate(1 << 12);

  int size() {
    return buffer.position();
  }

  byte[] array() {
    return buffer.array();
  }

  void clear() {
    buffer.clear();
    texts.clear();
  }

  Encoder flag(boolean value) {
    room(1).put((byte) (value ? 1 : 0));
    return this;
  }

  /** Seven bits a byte, lowest first, so that a small number takes one. */
  Encoder count(int value) {
    int rest = value;
    for (; (rest & ~0x7f) != 0; rest >>>= 7) {
      room(1).put((byte) (rest | 0x80));
    }
    room(1).put((byte) rest);
    return this;
  }

  Encoder bits(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  Encoder exact(double value) {
    return bits(Double.doubleToLongBits(value));
  }

  Encoder rough(double value) {
    room(Float.BYTES).putInt(Float.floatToIntBits((float) value));
    return this;
  }

  Encoder bytes(byte[] value) {
    count(value.length).room(value.length).put(value);
    return this;
  }

  Encoder text(String value) {
    Integer known = texts.get(value);
    if (known != null) {
      return count(known);
    }
    count(texts.size());
    texts.put(value, texts.size());
    return bytes(value.getBytes(StandardCharsets.UTF_8));
  }

  /** By name, so that constants can be added and moved without spoiling old recordings. */
  Encoder word(Enum<?> value) {
    return text(value.name());
  }

  <T> Encoder list(Collection<T> values, BiConsumer<Encoder, T> each) {
    count(values.size());
    for (T value : values) {
      each.accept(this, value);
    }
    return this;
  }

  <T> Encoder maybe(Optional<T> value, BiConsumer<Encoder, T> present) {
    flag(value.isPresent());
    if (value.isPresent()) {
      present.accept(this, value.get());
    }
    return this;
  }

  /** Sorted, as are maps: their own order may change from one run to the next. */
  Encoder set(Set<String> values) {
    return list(new TreeSet<>(values), Encoder::text);
  }

  <T> Encoder map(Map<String, T> values, BiConsumer<Encoder, T> each) {
    return list(
        new TreeMap<>(values).entrySet(),
        (out, entry) -> each.accept(out.text(entry.getKey()), entry.getValue()));
  }

  Encoder point(FieldPoint point) {
    return exact(point.x()).exact(point.y());
  }

  Encoder roughPoint(FieldPoint point) {
    return rough(point.x()).rough(point.y());
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      buffer = ByteBuffer.allocate(2 * (buffer.position() + bytes)).put(buffer.flip());
    }
    return buffer;
  }
}
