package dev.kickabout.lab.tournament;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickabout.game.input.Spreadsheets;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.lab.internal.report.Plots;
import dev.kickabout.lab.internal.report.ReportPage;
import dev.kickabout.lab.internal.report.TextTable;
import dev.kickabout.lab.statistics.Estimate;
import dev.kickabout.lab.trial.Replays;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** A tournament's standings as text, JSON, CSV and a page. */
public record StandingsReport(Standings standings) {
  private static final int FORMAT = 1;
  private static final List<String> COLUMNS =
      List.of(
          "team",
          "played",
          "won",
          "drawn",
          "lost",
          "goals",
          "points",
          "win rate (95%)",
          "goal difference (95%)");

  public void write(Path folder) {
    WholeFile.write(folder.resolve("results.json"), json().toPrettyString() + "\n");
    WholeFile.write(folder.resolve("matches.csv"), csv());
    WholeFile.write(folder.resolve("report.html"), page(new Replays(folder)));
  }

  public List<String> text() {
    List<String> lines = new ArrayList<>(TextTable.aligned(rows()));
    standings.series().forEach(series -> lines.add(series.sentence()));
    lines.add(Estimate.MEANING);
    lines.addAll(standings.ruleSentences());
    return lines;
  }

  public ObjectNode json() {
    ObjectMapper mapper =
        new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
    ObjectNode root = mapper.createObjectNode().put("format", FORMAT);
    ArrayNode matches = root.putArray("matches");
    for (PlayedMatch game : standings.games()) {
      ObjectNode match =
          matches
              .addObject()
              .put("home", game.trial().home().playbook())
              .put("away", game.trial().away().playbook())
              .put("seed", game.trial().seed());
      if (game.result().counts()) {
        match.putArray("score").add(game.result().home()).add(game.result().away());
      } else {
        match.putNull("score").put("failure", game.result().failure());
      }
    }
    root.set("table", mapper.valueToTree(standings.table()));
    root.set("pairings", mapper.valueToTree(standings.series()));
    root.set("rules", mapper.valueToTree(standings.rules()));
    return root;
  }

  String csv() {
    StringBuilder csv =
        new StringBuilder(
                CSVFormat.DEFAULT.format(
                    "home", "away", "seed", "home_goals", "away_goals", "failure"))
            .append("\r\n");
    for (PlayedMatch game : standings.games()) {
      TrialResult result = game.result();
      csv.append(
              CSVFormat.DEFAULT.format(
                  Spreadsheets.inert(game.trial().home().playbook()),
                  Spreadsheets.inert(game.trial().away().playbook()),
                  game.trial().seed(),
                  result.counts() ? result.home() : "",
                  result.counts() ? result.away() : "",
                  Spreadsheets.inert(result.failure())))
          .append("\r\n");
    }
    return csv.toString();
  }

  String page(Replays replays) {
    ReportPage page = new ReportPage("Tournament");
    standings.series().forEach(series -> page.finding(series.sentence()));
    page.table(rows()).paragraph(Estimate.MEANING);
    standings.ruleSentences().forEach(page::paragraph);
    List<String> teams = standings.table().stream().map(Standings.Row::team).toList();
    page.heading("Goal difference a match, with its 95% interval")
        .figure(
            Plots.intervals(
                teams, standings.table().stream().map(Standings.Row::goalDifference).toList()));
    page.heading("Win rate, with its 95% interval")
        .figure(
            Plots.intervals(
                teams, standings.table().stream().map(Standings.Row::winRate).toList()));
    List<ReportPage.Run> matches = new ArrayList<>();
    for (PlayedMatch game : standings.games()) {
      Trial trial = game.trial();
      String score =
          game.result().counts()
              ? game.result().home() + " - " + game.result().away()
              : "void: " + game.result().failure();
      matches.add(
          new ReportPage.Run(
              List.of(trial.home().playbook(), score, trial.away().playbook()),
              replays.link(trial),
              again(trial)));
    }
    return page.heading("Matches").runs(List.of("home", "score", "away"), matches).html();
  }

  /** How to see a match again. Of one on RCSSServerMJ there is only what the programs printed. */
  private static String again(Trial trial) {
    if (trial.scene().startsWith(Trial.MUJOCO)) {
      return "ls logs/" + trial.id();
    }
    return trial.scene().isEmpty()
        ? "kickabout view logs/" + trial.id() + "/match.rcg"
        : trial.command(true);
  }

  private List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>(List.of(COLUMNS));
    for (Standings.Row row : standings.table()) {
      rows.add(
          Stream.of(
                  row.team(),
                  row.played(),
                  row.won(),
                  row.drawn(),
                  row.lost(),
                  row.goalsFor() + "-" + row.goalsAgainst(),
                  row.points(),
                  row.winRate().asPercent(),
                  row.goalDifference().asSigned())
              .map(String::valueOf)
              .toList());
    }
    return rows;
  }
}
