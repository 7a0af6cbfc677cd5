package dev.kickabout.replay.page;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Rows in order of time, cut into chunks that the page can unpack one by one. Within a chunk, a row
 * leaves out the values that are the same as in the row before.
 */
final class Series {
  static final double CHUNK_SECONDS = 10;

  private final NavigableMap<Long, byte[]> sealed = new TreeMap<>();
  private final List<Map<String, Object>> open = new ArrayList<>();
  private final Iterator<Row> rows;
  private final GzipJson packer;
  private Map<String, Object> previous = Map.of();
  private long openChunk = Long.MIN_VALUE;

  Series(Iterator<Row> rows, GzipJson packer) {
    this.rows = rows;
    this.packer = packer;
  }

  static long chunkAt(double time) {
    return (long) Math.floor(time / CHUNK_SECONDS);
  }

  /** The rows of one chunk, as far as they have been recorded. */
  synchronized byte[] chunk(long index) {
    readThrough(index);
    byte[] packed = sealed.get(index);
    return packed != null
        ? packed
        : packer.pack(new Chunk(index == openChunk ? open : List.of(), index < openChunk));
  }

  /** The first chunk after another that has any rows. */
  synchronized OptionalLong chunkAfter(long index) {
    readThrough(index);
    Long next = sealed.higherKey(index);
    if (next != null) {
      return OptionalLong.of(next);
    }
    return openChunk > index ? OptionalLong.of(openChunk) : OptionalLong.empty();
  }

  /** All the chunks that have any rows. */
  synchronized List<Long> chunks() {
    readThrough(Long.MAX_VALUE);
    return Stream.concat(sealed.keySet().stream(), Stream.of(openChunk).limit(open.size()))
        .toList();
  }

  private void readThrough(long index) {
    while (openChunk <= index && rows.hasNext()) {
      Row row = rows.next();
      if (chunkAt(row.time()) > openChunk) {
        seal();
        openChunk = chunkAt(row.time());
      }
      Map<String, Object> changed = new LinkedHashMap<>();
      changed.put("time", Math.rint(row.time() * 1000) / 1000);
      row.values()
          .forEach(
              (key, value) -> {
                if (!Objects.deepEquals(value, previous.get(key))) {
                  changed.put(key, value);
                }
              });
      open.add(changed);
      previous = row.values();
    }
  }

  private void seal() {
    if (!open.isEmpty()) {
      sealed.put(openChunk, packer.pack(new Chunk(open, true)));
    }
    open.clear();
    previous = Map.of();
  }

  record Row(double time, Map<String, Object> values) {}

  /** A chunk is {@code sealed} once a later one has begun, so that it can grow no more. */
  record Chunk(List<Map<String, Object>> rows, boolean sealed) {}
}
