package dev.kickabout.match.camera;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** A folder of pictures with boxes in YOLO's format, as training/README.md describes it. */
public final class LabelledFolder {
  private static final List<String> USUAL_CLASSES =
      List.of(Kinds.BALL, Kinds.GOALPOST, Kinds.CAN, Kinds.ROBOT);
  private static final int MOST_MANIFEST_MEGABYTES = 100;

  private final Path images;
  private final Path labels;
  private final List<String> classes;
  private final Map<String, Set<String>> manifest = new HashMap<>();

  /**
   * Takes the folder above {@code images} and {@code labels}, either of those, or one that holds
   * both kinds of file.
   */
  public LabelledFolder(Path given) {
    if (!Files.isDirectory(given)) {
      throw new InputException(
          Place.of(given), "is no folder", "Name one with images/ and labels/ in it.");
    }
    Path folder =
        given.endsWith("images") || given.endsWith("labels")
            ? given.resolve("..").normalize()
            : given;
    boolean apart = Files.isDirectory(folder.resolve("images"));
    images = apart ? folder.resolve("images") : folder;
    labels = apart ? folder.resolve("labels") : folder;
    if (!Files.isDirectory(labels)) {
      throw new InputException(
          Place.of(labels), "no such folder", "Put a .txt file of boxes there for each picture.");
    }
    classes =
        near(folder, "classes.txt")
            .map(file -> TextFile.read(file).text().lines().filter(line -> !line.isBlank()))
            .or(() -> near(folder, "data.yaml").map(LabelledFolder::namesIn))
            .map(
                names ->
                    names
                        .map(name -> name.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", "-"))
                        .toList())
            .orElse(USUAL_CLASSES);
    near(folder, "manifest.csv").ifPresent(this::readManifest);
  }

  private Optional<Path> near(Path folder, String name) {
    return Stream.of(folder, labels, folder.resolve(".."))
        .map(place -> place.resolve(name))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static Stream<String> namesIn(Path file) {
    Entry names = Entry.parse(TextFile.read(file)).get("names");
    return (names.isMap() ? names.map().values() : names.list()).stream().map(Entry::text);
  }

  private void readManifest(Path file) {
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setHeader().setIgnoreHeaderCase(true).setTrim(true).get();
    try (CSVParser rows =
        CSVParser.parse(TextFile.read(file, MOST_MANIFEST_MEGABYTES).text(), format)) {
      for (CSVRecord row : rows) {
        String known = (row.get("labelled") + " " + row.get("absent")).toLowerCase(Locale.ROOT);
        manifest.put(
            FilenameUtils.getBaseName(row.get("image")),
            Set.copyOf(List.of(StringUtils.split(known))));
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException unreadable) {
      throw new InputException(
          Place.of(file),
          "cannot be read (" + unreadable.getMessage() + ")",
          "Give it the columns image, labelled and absent, with commas between.");
    }
  }

  public Path images() {
    return images;
  }

  List<String> classes() {
    return classes;
  }

  /** The kinds of which every one in a picture has a box. */
  Set<String> knownIn(Path picture) {
    return manifest.getOrDefault(
        FilenameUtils.getBaseName(picture.toString()), Set.copyOf(classes));
  }

  /** In a frame's pixels. A picture without a file holds nothing. */
  List<Detection> labelsOf(Path picture, Frame frame) {
    Path file = labels.resolve(FilenameUtils.getBaseName(picture.toString()) + ".txt");
    List<String> lines =
        Files.exists(file) ? TextFile.read(file).text().lines().toList() : List.of();
    List<Detection> boxes = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      String[] words =
          StringUtils.split(StringUtils.substringBefore(lines.get(index), "#"), " \t,;\u00a0");
      if (words.length > 0) {
        Detection label = label(words, new Place(file.toString(), index + 1));
        boxes.add(
            new Detection(label.kind(), label.box().scaled(frame.width(), frame.height()), 1));
      }
    }
    return boxes;
  }

  /** A class, then a box or the corners of an outline. */
  private Detection label(String[] words, Place place) {
    double[] numbers =
        Stream.of(words).mapToDouble(word -> NumberUtils.toDouble(word, Double.NaN)).toArray();
    int kind = (int) numbers[0];
    if (kind != numbers[0]
        || kind < 0
        || kind >= classes.size()
        || numbers.length < 5
        || numbers.length % 2 == 0
        || !Arrays.stream(numbers).skip(1).allMatch(share -> share >= -0.01 && share <= 1.01)) {
      throw new InputException(
          place,
          "not a box",
          "Write a class from 0 to "
              + (classes.size() - 1)
              + ", then centre x, centre y, width and height from 0 to 1.");
    }
    if (numbers.length == 5) {
      return new Detection(
          classes.get(kind), Box.around(numbers[1], numbers[2], numbers[3], numbers[4]), 1);
    }
    DoubleSummaryStatistics across = new DoubleSummaryStatistics();
    DoubleSummaryStatistics down = new DoubleSummaryStatistics();
    IntStream.range(1, numbers.length)
        .forEach(index -> (index % 2 == 1 ? across : down).accept(numbers[index]));
    return new Detection(
        classes.get(kind),
        new Box(across.getMin(), down.getMin(), across.getMax(), down.getMax()),
        1);
  }
}
