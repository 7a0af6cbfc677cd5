package dev.kickabout.replay.recording;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads what an {@link Encoder} gathered, method for method. */
final class Decoder {
  private final List<String> texts = new ArrayList<>();
  private final ByteBuffer buffer;
  private final int version;

  Decoder(byte[] bytes, int version) {
    buffer = ByteBuffer.wrap(bytes);
    this.version = version;
  }

  /** Of the format that the bytes were written in. */
  int version() {
    return version;
  }

  boolean hasMore() {
    return buffer.hasRemaining();
  }

  boolean flag() {
    return buffer.get() != 0;
  }

  int count() {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = buffer.get();
      value |= (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  long bits() {
    return buffer.getLong();
  }

  double exact() {
    return buffer.getDouble();
  }

  double rough() {
    return buffer.getFloat();
  }

  byte[] bytes() {
    byte[] value = new byte[length()];
    buffer.get(value);
    return value;
  }

  String text() {
    int index = count();
    if (index == texts.size()) {
      texts.add(new String(bytes(), StandardCharsets.UTF_8));
    }
    return texts.get(index);
  }

  Team team() {
    return Team.valueOf(text());
  }

  <T> List<T> list(Function<Decoder, T> each) {
    int length = length();
    List<T> values = new ArrayList<>();
    for (int index = 0; index < length; index++) {
      values.add(each.apply(this));
    }
    return Collections.unmodifiableList(values);
  }

  <T> Optional<T> maybe(Function<Decoder, T> present) {
    return flag() ? Optional.of(present.apply(this)) : Optional.empty();
  }

  Set<String> set() {
    return Collections.unmodifiableSet(new TreeSet<>(list(Decoder::text)));
  }

  <T> Map<String, T> map(Function<Decoder, T> each) {
    Map<String, T> values = new TreeMap<>();
    for (int left = length(); left > 0; left--) {
      values.put(text(), each.apply(this));
    }
    return Collections.unmodifiableMap(values);
  }

  FieldPoint point() {
    return new FieldPoint(exact(), exact());
  }

  FieldPoint roughPoint() {
    return new FieldPoint(rough(), rough());
  }

  /** A count of things that take at least a byte each. */
  private int length() {
    int length = count();
    if (length < 0 || length > buffer.remaining()) {
      throw new BufferUnderflowException();
    }
    return length;
  }
}
