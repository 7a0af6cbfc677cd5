package dev.kickabout.lab.tuning;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.lab.trial.JsonLines;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One generation that has played, which is also the checkpoint that a run goes on from.
 *
 * @param number from 1
 */
public record Generation(int format, int number, List<Candidate> candidates) {
  static final int FORMAT = 1;

  /** Values by section, holder and parameter, as in {@code roles/striker/pass.room}. */
  public record Candidate(Map<String, Double> values, double fitness) {}

  static Optional<Generation> read(Path folder, int number) {
    Path file = file(folder, number);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    return Optional.of(
        new JsonLines()
            .read(TextFile.read(file).text(), Generation.class)
            .filter(stored -> stored.format == FORMAT && stored.number == number)
            .orElseThrow(
                () ->
                    new InputException(
                        Place.of(file),
                        "is damaged, or from a newer Kickabout",
                        "Delete it, and that generation will be made again.")));
  }

  void write(Path folder) {
    WholeFile.write(file(folder, number), new JsonLines().write(this) + "\n");
  }

  private static Path file(Path folder, int number) {
    return folder.resolve(String.format(Locale.ROOT, "checkpoints/generation-%03d.json", number));
  }

  double best() {
    return candidates.stream().mapToDouble(Candidate::fitness).max().orElseThrow();
  }

  double mean() {
    return candidates.stream().mapToDouble(Candidate::fitness).average().orElseThrow();
  }
}
