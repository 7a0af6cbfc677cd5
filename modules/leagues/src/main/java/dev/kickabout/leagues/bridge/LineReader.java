package dev.kickabout.leagues.bridge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Cuts a stream into lines, and never holds much more of one than the limit. */
final class LineReader {
  static final int MOST_BYTES = 8 << 20;

  private final InputStream in;
  private final byte[] chunk = new byte[1 << 16];
  private int from;
  private int filled;

  LineReader(InputStream in) {
    this.in = in;
  }

  /** The next line; one that is too long is cut one byte past the limit, and its rest skipped. */
  Optional<byte[]> next() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (from < filled || refill()) {
      int end = from;
      while (end < filled && chunk[end] != '\n') {
        end++;
      }
      line.write(chunk, from, Math.min(end - from, MOST_BYTES + 1 - line.size()));
      from = end + 1;
      if (end < filled) {
        return Optional.of(line.toByteArray());
      }
    }
    return line.size() == 0 ? Optional.empty() : Optional.of(line.toByteArray());
  }

  private boolean refill() throws IOException {
    from = 0;
    filled = in.read(chunk);
    return filled > 0;
  }
}
