package dev.kickabout.replay.recording;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * An open recording. It is read a block at a time, so its length costs no memory. One that was cut
 * short or damaged gives all that comes before the fault.
 */
public final class Recording implements AutoCloseable {
  private final Path file;
  private final BlockReader blocks;
  private final Opening opening;
  private final boolean followed;

  private Recording(Path file, BlockReader blocks, boolean followed) {
    this.followed = followed;
    this.file = file;
    this.blocks = blocks;
    blocks.scan();
    opening =
        track(Channel.HEADER, in -> new Opening(in.text(), HeaderCodec.read(in))).rest().stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        Place.of(file),
                        "is cut short or damaged before play begins",
                        "Nothing of it can be shown; record the run again."));
  }

  public static Recording open(Path file) {
    return open(file, false);
  }

  /** Opens a recording that is still being written, so that a missing end is no fault. */
  public static Recording follow(Path file) {
    return open(file, true);
  }

  private static Recording open(Path file, boolean followed) {
    try {
      Files.size(file); // Names a missing file better than RandomAccessFile does.
      RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r");
      try {
        return new Recording(file, new BlockReader(file, bytes), followed);
      } catch (IOException | InputException failure) {
        bytes.close();
        throw failure;
      }
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  /**
   * The file that a user means: a folder stands for its latest recording, a whole one if there is
   * any.
   */
  public static Path fileAt(Path path) {
    if (!Files.isDirectory(path)) {
      return path;
    }
    List<Path> files = RunFiles.in(path).stream().map(RunFiles::recording).toList();
    return files.stream()
        .filter(file -> files.size() == 1 || isWhole(file))
        .findFirst()
        .or(() -> files.stream().findFirst())
        .orElse(path.resolve(Recorder.FILE_NAME));
  }

  private static boolean isWhole(Path file) {
    try (Recording recording = open(file)) {
      return recording.whole();
    } catch (InputException damaged) {
      return false;
    }
  }

  /** Whether a file begins as a recording does. */
  public static boolean isOne(Path file) {
    byte[] signature = Format.SIGNATURE.getBytes(StandardCharsets.US_ASCII);
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(signature.length), signature);
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  public Path file() {
    return file;
  }

  /** The release of Kickabout that wrote it. */
  public String release() {
    return opening.release();
  }

  public Header header() {
    return opening.header();
  }

  public List<RecordedSeat> seats() {
    return track(Channel.SEATS, HeaderCodec::readSeat).rest();
  }

  /** The seat with a {@link RecordedSeat#label}, as a user types it. */
  public RecordedSeat seat(String label) {
    List<RecordedSeat> seats = seats();
    String wanted = label.strip().toLowerCase(Locale.ROOT).replaceFirst("^ours-", "");
    List<String> labels = seats.stream().map(RecordedSeat::label).toList();
    if (!labels.contains(wanted)) {
      throw new InputException(
          Place.of(file),
          "has no recorded player '" + label + "'",
          labels.isEmpty()
              ? "It shows only what happened; leave --player out."
              : "Choose among " + String.join(", ", labels) + ".");
    }
    return seats.get(labels.indexOf(wanted));
  }

  /** The pitch that the header names, or else that of a seat's fixture. */
  public Optional<Pitch> pitch() {
    return header()
        .pitch()
        .or(
            () ->
                seats().stream()
                    .flatMap(seat -> seat.fixture().stream())
                    .map(Fixture::pitch)
                    .findFirst());
  }

  public Track<Truth> truths() {
    return track(Channel.TRUTH, TruthCodec::read);
  }

  public Track<OrderChange> orders() {
    return track(Channel.ORDERS, in -> new OrderChange(in.exact(), PerceptCodec.readOrders(in)));
  }

  public Track<Percept> percepts(RecordedSeat seat) {
    return track(Channel.percepts(seat.index()), PerceptCodec::read);
  }

  /** One for each percept, but for a last one on which the player failed or the run was cut. */
  public Track<Choice> choices(RecordedSeat seat) {
    return track(Channel.choices(seat.index()), ChoiceCodec::read);
  }

  public Track<Picture> pictures(RecordedSeat seat) {
    return track(Channel.pictures(seat.index()), PictureCodec::read);
  }

  /** Whether it has its end, and nothing that was read of it so far was damaged. */
  public boolean whole() {
    return blocks.whole();
  }

  /** Whether it is followed, and its end has not been written yet. */
  public boolean growing() {
    return followed && !whole();
  }

  /** Takes in what a recorder has written since. */
  public void refresh() {
    blocks.scan();
  }

  @Override
  public void close() {
    blocks.close();
  }

  private <T> Track<T> track(Channel channel, Function<Decoder, T> codec) {
    return new Track<>(index -> blocks.read(channel, index, codec));
  }

  private record Opening(String release, Header header) {}
}
