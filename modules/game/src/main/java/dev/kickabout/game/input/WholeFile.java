package dev.kickabout.game.input;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file so that a crash or a full disk leaves the old content or the new, never a part. */
public final class WholeFile {
  private WholeFile() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    write(file, out -> out.write(bytes));
  }

  /** For content that is too large to hold at once. */
  public static void write(Path file, IOConsumer<OutputStream> content) {
    Path draft = draftOf(file);
    try {
      Files.createDirectories(draft.getParent());
      try {
        try (OutputStream out = Files.newOutputStream(draft)) {
          content.accept(out);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  /** Makes a new folder, which appears only once {@code fill} has written all its files. */
  public static void writeFolder(Path folder, Consumer<Path> fill) {
    Path draft = draftOf(folder);
    try {
      Files.createDirectories(draft);
      try {
        fill.accept(draft);
        Files.move(draft, folder);
      } finally {
        FileUtils.deleteQuietly(draft.toFile());
      }
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  /** Where to write a file until it is whole. */
  public static Path draftOf(Path file) {
    return file.toAbsolutePath()
        .resolveSibling("." + file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
  }
}
