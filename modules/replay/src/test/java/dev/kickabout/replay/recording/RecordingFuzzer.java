package dev.kickabout.replay.recording;

import com.github.luben.zstd.Zstd;
import dev.kickabout.game.input.InputException;
import dev.kickabout.replay.Runs;
import dev.kickabout.replay.page.ReplayPage;
import dev.kickabout.replay.page.Selection;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * For {@code dev/fuzz/run}: a recording, all the way to its page. Checksums would stop any random
 * change, so the input is a list of bytes to change inside the blocks of a sound recording.
 */
public final class RecordingFuzzer {
  private static final int CHANGE_BYTES = 4;

  private static byte[] sound;

  private RecordingFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    sound = Files.readAllBytes(Runs.record(Path.of("sound.kick"), 1, true));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    try (Recording recording =
        Recording.open(Files.write(Path.of("changed.kick"), changed(sound, input)))) {
      ReplayPage.write(recording, Runs.SAME, Selection.DEFAULT, Path.of("changed.html"));
    } catch (InputException expected) {
      // A refusal is a right answer.
    }
  }

  /** Each change is a block's number, two bytes of offset into it, and the new byte. */
  static byte[] changed(byte[] recording, byte[] changes) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(file);
    out.write(Format.firstLine());
    ByteBuffer blocks = ByteBuffer.wrap(recording).position(file.size());
    for (int number = 0; blocks.hasRemaining(); number++) {
      out.write(blocks.get());
      out.writeShort(blocks.getShort());
      byte[] frame = new byte[blocks.getInt()];
      blocks.get(frame);
      byte[] content = Zstd.decompress(frame);
      for (int at = 0;
          at + CHANGE_BYTES <= changes.length && content.length > 0;
          at += CHANGE_BYTES) {
        if ((changes[at] & 0xf) == number) {
          content[ByteBuffer.wrap(changes).getChar(at + 1) % content.length] = changes[at + 3];
        }
      }
      frame = Zstd.compress(content, 1);
      out.writeInt(frame.length);
      out.write(frame);
    }
    return file.toByteArray();
  }
}
