package dev.kickabout.replay.recording;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Appends blocks to a file. A full disk must not stop a match, so it is reported on closing. */
final class BlockWriter {
  /**
   * Most bytes are those of noisy doubles, on which the entropy coding of level 1 and up is lost.
   */
  private static final int LEVEL = -1;

  private final ZstdCompressCtx compressor =
      new ZstdCompressCtx().setLevel(LEVEL).setChecksum(true);
  private final OutputStream out;
  private byte[] block = new byte[0];
  private boolean closed;
  private @Nullable IOException failure;

  BlockWriter(OutputStream out) throws IOException {
    this.out = out;
    out.write(Format.firstLine());
  }

  /** Writes what has been gathered, and empties it. */
  synchronized void write(Channel channel, Encoder gathered) {
    if (!closed && failure == null) {
      int head = Format.BLOCK_HEAD_BYTES;
      int room = (int) Zstd.compressBound(gathered.size());
      if (block.length < head + room) {
        block = new byte[head + room];
      }
      int length =
          compressor.compressByteArray(block, head, room, gathered.array(), 0, gathered.size());
      ByteBuffer.wrap(block)
          .put((byte) channel.kind())
          .putShort((short) channel.seat())
          .putInt(length);
      try {
        out.write(block, 0, head + length);
      } catch (IOException failed) {
        failure = failed;
      }
    }
    gathered.clear();
  }

  /** Closes the file; only one that is {@code whole} gets the block that marks its end. */
  synchronized void close(boolean whole) throws IOException {
    if (closed) {
      return;
    }
    if (whole) {
      write(Channel.END, new Encoder());
    }
    closed = true;
    compressor.close();
    out.close();
    if (failure != null) {
      throw failure;
    }
  }
}
