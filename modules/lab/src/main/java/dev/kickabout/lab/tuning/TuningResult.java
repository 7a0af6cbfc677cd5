package dev.kickabout.lab.tuning;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.lab.internal.report.Plots;
import dev.kickabout.lab.internal.report.ReportPage;
import dev.kickabout.lab.statistics.Estimate;
import dev.kickabout.lab.trial.Replays;
import dev.kickabout.lab.trial.Trial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What a tuning came to, and how it is reported. */
public final class TuningResult {
  private final Playbook playbook;
  private final List<Generation> history;
  private final List<Check> checks;
  private final Estimate gain;
  private final int won;
  private final int drawn;
  private final int lost;

  /** A run of the tuned playbook on an unseen seed, and its fitness there. */
  record Check(Trial trial, boolean opposed, double fitness) {}

  /**
   * Takes the gain in fitness over the original, and the result's goal differences, on unseen
   * seeds.
   */
  TuningResult(
      Playbook playbook,
      List<Generation> history,
      List<Check> checks,
      Estimate gain,
      double[] leads) {
    this.playbook = playbook;
    this.history = history;
    this.checks = checks;
    this.gain = gain;
    won = (int) Arrays.stream(leads).filter(lead -> lead > 0).count();
    lost = (int) Arrays.stream(leads).filter(lead -> lead < 0).count();
    drawn = leads.length - won - lost;
  }

  private String verdict() {
    return gain.low() != null && gain.low() > 0
        ? "better"
        : gain.high() != null && gain.high() < 0 ? "worse" : "undecided";
  }

  public List<String> text() {
    List<String> lines =
        new ArrayList<>(
            List.of(
                "On "
                    + checks.size()
                    + " unseen matches the gain in fitness is "
                    + gain.asSigned()
                    + "."));
    if (won + drawn + lost > 0) {
      lines.add(
          "It won "
              + won
              + ", drew "
              + drawn
              + " and lost "
              + lost
              + ": "
              + Estimate.share(won, won + lost).asPercent()
              + " of those decided.");
    }
    lines.add(
        "Fitness is the goal difference of a match, up to 4, or for a drill up to 1 for a quick pass. A gain counts if its interval leaves out 0. "
            + Estimate.MEANING);
    lines.add(finding());
    return lines;
  }

  private String finding() {
    return verdict().equals("undecided")
        ? "The gain is within the noise: the tuned playbook cannot be told from the original."
        : "The tuned playbook is " + verdict() + " than the original.";
  }

  public Map<String, Object> json(Path folder) {
    return new TreeMap<>(
        Map.of(
            "format",
            1,
            "playbook",
            folder.toAbsolutePath().toString(),
            "gain",
            gain,
            "verdict",
            verdict(),
            "won",
            won,
            "drawn",
            drawn,
            "lost",
            lost,
            "mean_fitness",
            history.stream().map(Generation::mean).toList()));
  }

  /** Makes the folder a playbook. Its files that are there already may hold edits, and stay. */
  public void write(Path folder) {
    playbook
        .copy()
        .forEach(
            (path, bytes) -> {
              if (!Files.exists(folder.resolve(path))) {
                WholeFile.write(folder.resolve(path), bytes);
              }
            });
    String plot =
        Plots.curves(
            "generation",
            "fitness",
            List.of("mean", "best"),
            List.of(
                history.stream().mapToDouble(Generation::mean).toArray(),
                history.stream().mapToDouble(Generation::best).toArray()));
    ReportPage page = new ReportPage("Tuning").finding(finding());
    text().stream().filter(line -> !line.equals(finding())).forEach(page::paragraph);
    Replays replays = new Replays(folder);
    page.figure(plot)
        .heading("The tuned playbook on unseen seeds")
        .runs(
            List.of("scene", "seed", "fitness"),
            checks.stream()
                .map(
                    check ->
                        new ReportPage.Run(
                            List.of(
                                check.trial().scene(),
                                Long.toString(check.trial().seed()),
                                String.format(Locale.ROOT, "%+.2f", check.fitness())),
                            replays.link(check.trial()),
                            check.trial().command(check.opposed())))
                .toList());
    WholeFile.write(folder.resolve("fitness.svg"), plot);
    WholeFile.write(folder.resolve("report.html"), page.html());
  }
}
