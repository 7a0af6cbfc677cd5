package dev.kickabout.vision;

import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Numbered;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The pictures and videos that a user named, alone or by their folder. */
public final class MediaFiles {
  private static final Set<String> VIDEOS =
      Set.of("mp4", "m4v", "mov", "avi", "mkv", "webm", "mpg", "mpeg", "mts");

  /** The last few cannot be read, but a user should hear of that. */
  private static final Set<String> STILLS =
      Set.of("jpg", "jpeg", "png", "bmp", "tif", "tiff", "gif", "webp", "heic");

  private final List<Path> files = new ArrayList<>();
  private final Set<String> takenNames = new HashSet<>();
  private final Consumer<InputException> faults;

  /**
   * One picture, or one frame of a video.
   *
   * @param number of a video's frame, from 0
   * @param time of a video's frame, in seconds
   * @param toCome how many more frames its video says that it has
   */
  public record Page(Path file, OptionalInt number, double time, int toCome, Frame frame) {}

  /** {@code faults} hears of each file that cannot be read; the others are still read. */
  public MediaFiles(List<Path> paths, Consumer<InputException> faults) {
    this.faults = faults;
    paths.forEach(path -> attempt(() -> filesAt(path)).ifPresent(files::addAll));
  }

  public int files() {
    return files.size();
  }

  /** Reads the pages in order, and says how many files are done after each file. */
  public void read(Consumer<Page> reader, IntConsumer filesDone) {
    for (int index = 0; index < files.size(); index++) {
      Path file = files.get(index);
      if (VIDEOS.contains(suffixOf(file))) {
        readVideo(file, reader);
      } else {
        attempt(() -> Pictures.read(file))
            .ifPresent(frame -> reader.accept(new Page(file, OptionalInt.empty(), 0, 0, frame)));
      }
      filesDone.accept(index + 1);
    }
  }

  /**
   * A file in a folder for a marked copy of a picture or video: never another's, nor one that is
   * there.
   */
  public Path placeFor(Page page, Path folder) {
    String stem = FilenameUtils.getBaseName(page.file().toString());
    String ending = page.number().isPresent() ? "-seen.mp4" : "-seen.jpg";
    for (int copy = 1; ; copy++) {
      Path place = folder.resolve(stem + (copy == 1 ? "" : "-" + copy) + ending);
      if (takenNames.add(place.toString().toLowerCase(Locale.ROOT)) && Numbered.isFree(place)) {
        return place;
      }
    }
  }

  private void readVideo(Path file, Consumer<Page> reader) {
    Optional<Video> opened = attempt(() -> new Video(file));
    if (opened.isEmpty()) {
      return;
    }
    try (Video video = opened.orElseThrow()) {
      for (int number = 0; ; number++) {
        Optional<Frame> frame = attempt(video::next).flatMap(Function.identity());
        if (frame.isEmpty()) {
          return;
        }
        int toCome = Math.max(0, video.length() - number - 1);
        reader.accept(
            new Page(file, OptionalInt.of(number), video.time(), toCome, frame.orElseThrow()));
      }
    }
  }

  private <T> Optional<T> attempt(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (InputException fault) {
      faults.accept(fault);
      return Optional.empty();
    }
  }

  private static List<Path> filesAt(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> entries = Files.list(path)) {
      List<Path> files = entries.filter(MediaFiles::isPictureOrVideo).sorted().toList();
      if (files.isEmpty()) {
        throw new InputException(
            Place.of(path),
            "holds no pictures or videos",
            "Name the folder that they lie in; folders within it are not searched.");
      }
      return files;
    } catch (IOException failure) {
      throw InputException.of(path, failure);
    }
  }

  private static boolean isPictureOrVideo(Path file) {
    return !file.getFileName().toString().startsWith(".")
        && !Files.isDirectory(file)
        && (STILLS.contains(suffixOf(file)) || VIDEOS.contains(suffixOf(file)));
  }

  private static String suffixOf(Path file) {
    return FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
  }
}
