package dev.kickabout.lab.drill;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.lab.internal.report.ReportPage;
import dev.kickabout.lab.internal.report.TextTable;
import dev.kickabout.lab.statistics.Estimate;
import dev.kickabout.lab.statistics.Verdict;
import dev.kickabout.lab.trial.Replays;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A drill's scores as text and as a page. */
public record DrillReport(List<Drill.Score> scores) {

  /** A table, what follows from it, and each failing seed. */
  public List<String> text() {
    List<String> lines = new ArrayList<>(TextTable.aligned(rows()));
    lines.addAll(findings());
    lines.add(Estimate.MEANING);
    lines.addAll(remarks());
    scores.forEach(
        score ->
            score
                .failures()
                .forEach(
                    failure -> lines.add("failed, " + failure.cause() + ": " + failure.command())));
    return lines;
  }

  /** Writes {@code report.html} into a folder, and gives its path. */
  public Path write(Path folder) {
    ReportPage page = new ReportPage("Drill");
    findings().forEach(page::finding);
    page.table(rows()).paragraph(Estimate.MEANING);
    remarks().forEach(page::paragraph);
    Replays replays = new Replays(folder);
    page.heading("Runs")
        .runs(
            List.of("playbook", "scene", "seed", "result"),
            scores.stream()
                .flatMap(score -> score.played().stream())
                .map(
                    run ->
                        new ReportPage.Run(
                            List.of(
                                run.trial().home().playbook(),
                                run.trial().scene(),
                                Long.toString(run.trial().seed()),
                                run.fault().orElse("passed")),
                            replays.link(run.trial()),
                            run.trial().command(run.opposed())))
                .toList());
    Path file = folder.resolve("report.html");
    WholeFile.write(file, page.html());
    return file;
  }

  private List<List<String>> rows() {
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                List.of(
                    "playbook",
                    "scene",
                    "passed",
                    "pass rate (95%)",
                    "right level",
                    "achieved",
                    "own goal",
                    "level fell",
                    "mean time")));
    for (Drill.Score score : scores) {
      rows.add(
          List.of(
              score.team(),
              score.scene(),
              score.passed() + "/" + score.runs(),
              score.passRate().asPercent(),
              score.rightLevel() + "/" + score.runs(),
              score.achieved() + "/" + score.hadGoal(),
              Integer.toString(score.ownGoals()),
              Integer.toString(score.fell()),
              Math.round(score.meanSeconds()) + " s"));
    }
    return rows;
  }

  /** The first playbook against each other one, over all scenes; or how a lone one did. */
  private List<String> findings() {
    List<String> teams = scores.stream().map(Drill.Score::team).distinct().toList();
    List<Drill.Run> first = runsOf(teams.get(0));
    if (teams.size() == 1) {
      int passed = (int) first.stream().filter(run -> run.fault().isEmpty()).count();
      return List.of(
          teams.get(0)
              + " passed "
              + passed
              + " of "
              + first.size()
              + " runs, "
              + Estimate.share(passed, first.size()).asPercent()
              + ".");
    }
    return teams.stream()
        .skip(1)
        .map(other -> compare(teams.get(0), first, other, runsOf(other)))
        .toList();
  }

  /**
   * Both played the same seeds, so only those that one passed and the other failed tell them apart
   * (McNemar).
   */
  private static String compare(
      String team, List<Drill.Run> runs, String other, List<Drill.Run> others) {
    int pairs = Math.min(runs.size(), others.size());
    int[] leads =
        IntStream.range(0, pairs)
            .map(
                run ->
                    Boolean.compare(
                        runs.get(run).fault().isEmpty(), others.get(run).fault().isEmpty()))
            .toArray();
    int ahead = (int) Arrays.stream(leads).filter(lead -> lead > 0).count();
    int behind = (int) Arrays.stream(leads).filter(lead -> lead < 0).count();
    Verdict verdict = Verdict.afterAll(ahead, behind);
    String finding =
        verdict == Verdict.UNDECIDED
            ? " cannot be told from "
            : " is " + Entry.wordFor(verdict) + " than ";
    if (ahead + behind == 0) {
      return team + finding + other + ": they passed and failed the same runs.";
    }
    return team
        + finding
        + other
        + ": of the "
        + (ahead + behind)
        + " runs that only one of them passed, it passed "
        + ahead
        + ", "
        + Estimate.share(ahead, ahead + behind).asPercent()
        + "; equals pass 50%, which is "
        + (verdict == Verdict.UNDECIDED ? "inside" : "outside")
        + " that interval.";
  }

  private List<Drill.Run> runsOf(String team) {
    return scores.stream()
        .filter(score -> score.team().equals(team))
        .flatMap(score -> score.played().stream())
        .toList();
  }

  private List<String> remarks() {
    List<String> lines = new ArrayList<>();
    for (Drill.Score score : scores) {
      String who = "In " + score.scene() + ", " + score.team();
      score.rules().forEach(rule -> lines.add(rule.sentence(who)));
      if (score.setPlays() > 0) {
        lines.add(
            who
                + " carried out "
                + score.asDrawn()
                + " of "
                + score.setPlays()
                + " set plays as drawn, "
                + Estimate.share(score.asDrawn(), score.setPlays()).asPercent()
                + ".");
      }
    }
    return lines;
  }
}
