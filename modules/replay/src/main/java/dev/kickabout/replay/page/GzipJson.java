package dev.kickabout.replay.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;

/** Turns maps, lists and records into gzipped JSON. */
final class GzipJson {
  private final ObjectMapper json =
      new ObjectMapper(
          JsonFactory.builder().enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER).build());

  byte[] pack(Object document) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try {
      json.writeValue(new QuickGzip(packed), document);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return packed.toByteArray();
  }

  private static final class QuickGzip extends GZIPOutputStream {
    /** Higher levels take several times as long, and save little. */
    private static final int LEVEL = 4;

    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 14);
      def.setLevel(LEVEL);
    }
  }
}
