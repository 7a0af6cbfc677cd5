package dev.kickabout.replay.serverlog;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.replay.recording.Recorder;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Reads a game log: text of version 4 to 6, or JSON; plain or gzipped. */
public final class ServerLog {
  private static final int SNIFFED_BYTES = 16;

  /** The line that rcssserver 18 puts before its JSON. */
  private static final String VERSION_18 = "JSON";

  private ServerLog() {}

  /**
   * Writes the log as a recording, in which the left team is ours. A recording has no stamina, so
   * that is returned.
   */
  public static Fatigue convert(Path log, Path recording) {
    try (Transcript transcript = new Transcript(log, recording)) {
      try (InputStream file = Files.newInputStream(log);
          InputStream in = unpacked(new BufferedInputStream(file))) {
        read(log, in, transcript);
      } catch (IOException failure) {
        throw InputException.of(log, failure);
      }
      transcript.finish();
      return transcript.fatigue();
    }
  }

  private static InputStream unpacked(InputStream file) throws IOException {
    byte[] start = peek(file);
    boolean gzipped =
        start.length > 1
            && ((start[1] & 0xff) << 8 | (start[0] & 0xff)) == GZIPInputStream.GZIP_MAGIC;
    InputStream text = gzipped ? new UpToTheFault(new GZIPInputStream(file, 1 << 16)) : file;
    return new BufferedInputStream(BOMInputStream.builder().setInputStream(text).get());
  }

  private static void read(Path log, InputStream in, Transcript transcript) throws IOException {
    String head = new String(peek(in), StandardCharsets.ISO_8859_1);
    String start = head.stripLeading();
    if (start.startsWith("[") || start.startsWith(VERSION_18)) {
      in.skipNBytes(
          start.startsWith(VERSION_18) ? head.indexOf(VERSION_18) + VERSION_18.length() : 0);
      new JsonLog(log, transcript).read(in);
    } else if (start.matches("(?s)ULG[4-6].*")) {
      new TextLog(log, transcript).read(in);
    } else if (start.startsWith("ULG")) {
      throw new InputException(
          Place.of(log),
          "is a game log of a version other than 4, 5, 6 or JSON",
          "Have the server write server::game_log_version=6, or convert the log to that version.");
    } else {
      throw new InputException(
          Place.of(log),
          "is neither a Kickabout recording nor a game log of rcssserver",
          "Name a " + Recorder.FILE_NAME + ", a .rcg or a .rcg.gz file.");
    }
  }

  /**
   * Ends where an archive is cut short or damaged; the transcript then misses the final whistle.
   */
  private static final class UpToTheFault extends ProxyInputStream {
    UpToTheFault(InputStream archive) {
      super(archive);
    }

    @Override
    protected void handleIOException(IOException failure) throws IOException {
      if (!(failure instanceof EOFException || failure instanceof ZipException)) {
        throw failure;
      }
    }
  }

  private static byte[] peek(InputStream in) throws IOException {
    in.mark(SNIFFED_BYTES);
    byte[] start = in.readNBytes(SNIFFED_BYTES);
    in.reset();
    return start;
  }
}
