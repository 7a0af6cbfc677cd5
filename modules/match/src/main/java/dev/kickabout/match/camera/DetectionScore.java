package dev.kickabout.match.camera;

import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.vision.MediaFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Precision and recall on labelled pictures. In order of confidence, each detection takes the free
 * label that it overlaps most, if by half or more.
 */
public final class DetectionScore {
  private static final double LEAST_OVERLAP = 0.5;

  private final LabelledFolder folder;
  private final double leastPixels;
  private final Map<String, Count> counts = new LinkedHashMap<>();
  private final MistakesPage mistakes = new MistakesPage();

  /**
   * One kind's figures.
   *
   * @param falseAlarms the detections in the {@code picturesWithout} that kind
   */
  public record Count(int right, int wrong, int missed, int falseAlarms, int picturesWithout) {
    static final Count NONE = new Count(0, 0, 0, 0, 0);

    Count plus(Count other) {
      return new Count(
          right + other.right,
          wrong + other.wrong,
          missed + other.missed,
          falseAlarms + other.falseAlarms,
          picturesWithout + other.picturesWithout);
    }

    /** 0 where nothing was found. */
    public double precision() {
      return right / Math.max(1.0, right + wrong);
    }

    /** 0 where nothing is labelled. */
    public double recall() {
      return right / Math.max(1.0, right + missed);
    }

    /** As {@code see --score --json} prints it. */
    public Map<String, Number> fields() {
      return new TreeMap<>(
          Map.of(
              "precision",
              precision(),
              "recall",
              recall(),
              "boxes",
              right + missed,
              "found",
              right + wrong,
              "false_alarms",
              falseAlarms,
              "pictures_without",
              picturesWithout));
    }
  }

  /**
   * Scores the kinds that can be found. A box with no side of {@code leastPixels} counts for
   * nothing.
   */
  public DetectionScore(LabelledFolder folder, Set<String> kinds, double leastPixels) {
    this.folder = folder;
    this.leastPixels = leastPixels;
    folder.classes().stream().filter(kinds::contains).forEach(kind -> counts.put(kind, Count.NONE));
    if (counts.isEmpty()) {
      throw new InputException(
          Place.of(folder.images()),
          "the playbook finds none of the classes " + String.join(", ", folder.classes()),
          "Call them by its concepts in classes.txt, or give a --team that has perceptors for them.");
    }
  }

  /** The folder's classes that the playbook has no perceptor for. */
  public List<String> unscored() {
    return folder.classes().stream().filter(kind -> !counts.containsKey(kind)).toList();
  }

  /** Takes in one picture. */
  public void add(MediaFiles.Page page, Findings findings) {
    List<Detection> labels = folder.labelsOf(page.file(), page.frame());
    Set<String> known = folder.knownIn(page.file());
    counts.replaceAll(
        (kind, count) ->
            known.contains(kind)
                ? count.plus(count(page, of(kind, labels), of(kind, findings.detections())))
                : count);
  }

  private static List<Detection> of(String kind, List<Detection> all) {
    return all.stream()
        .filter(one -> one.kind().equals(kind))
        .sorted(Comparator.comparingDouble(Detection::confidence).reversed())
        .toList();
  }

  private Count count(MediaFiles.Page page, List<Detection> labels, List<Detection> found) {
    List<Detection> free = new ArrayList<>(labels);
    List<Detection> wrong = new ArrayList<>();
    int right = 0;
    for (Detection detection : found) {
      Optional<Detection> match =
          free.stream()
              .filter(label -> label.box().overlap(detection.box()) >= LEAST_OVERLAP)
              .max(Comparator.comparingDouble(label -> label.box().overlap(detection.box())));
      match.ifPresent(free::remove);
      right += match.filter(this::counts).isPresent() ? 1 : 0;
      if (match.isEmpty() && counts(detection)) {
        wrong.add(detection);
      }
    }
    free.removeIf(label -> !counts(label));
    wrong.forEach(detection -> mistakes.add(page, detection, false, labels));
    free.forEach(label -> mistakes.add(page, label, true, found));
    return new Count(
        right,
        wrong.size(),
        free.size(),
        labels.isEmpty() ? wrong.size() : 0,
        labels.isEmpty() ? 1 : 0);
  }

  private boolean counts(Detection thing) {
    return thing.box().longestSide() >= leastPixels;
  }

  public Map<String, Count> counts() {
    return Collections.unmodifiableMap(counts);
  }

  /** A line for each kind. */
  public List<String> sentences() {
    List<String> lines = new ArrayList<>();
    counts.forEach(
        (kind, count) -> {
          String figures =
              count.right() + count.missed() == 0
                  ? "none labelled"
                  : String.format(
                      Locale.ROOT,
                      "precision %.3f, recall %.3f of %d",
                      count.precision(),
                      count.recall(),
                      count.right() + count.missed());
          lines.add(
              kind
                  + ": "
                  + figures
                  + "; false alarms: "
                  + count.falseAlarms()
                  + " in "
                  + count.picturesWithout()
                  + " pictures without one");
        });
    return lines;
  }

  /** Writes a page of the mistakes into a folder, and returns its path. */
  public Path writePage(Path into) {
    return mistakes.write(into, folder.images().toString(), sentences());
  }
}
