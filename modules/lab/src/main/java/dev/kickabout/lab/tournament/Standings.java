package dev.kickabout.lab.tournament;

import dev.kickabout.lab.statistics.Estimate;
import dev.kickabout.lab.trial.RuleTotal;
import java.util.Arrays;
import java.util.List;

/** A tournament's matches, its table, and the verdict on each pairing. */
public record Standings(List<PlayedMatch> games, List<Row> table, List<Series> series) {
  /**
   * One team's record.
   *
   * @param winRate of all that it played, draws included
   * @param goalDifference a match
   */
  public record Row(
      String team,
      int played,
      int won,
      int drawn,
      int lost,
      int goalsFor,
      int goalsAgainst,
      int points,
      Estimate winRate,
      Estimate goalDifference,
      List<RuleTotal> rules) {
    static Row of(String name, int team, List<PlayedMatch> all) {
      List<PlayedMatch> games = all.stream().filter(game -> game.countsFor(team)).toList();
      double[] leads = games.stream().mapToDouble(game -> game.lead(team)).toArray();
      int won = (int) Arrays.stream(leads).filter(lead -> lead > 0).count();
      int lost = (int) Arrays.stream(leads).filter(lead -> lead < 0).count();
      int drawn = games.size() - won - lost;
      int goals = games.stream().mapToInt(game -> game.goals(team)).sum();
      return new Row(
          name,
          games.size(),
          won,
          drawn,
          lost,
          goals,
          goals - (int) Arrays.stream(leads).sum(),
          3 * won + drawn,
          Estimate.share(won, games.size()),
          Estimate.mean(leads),
          RuleTotal.sum(games.stream().map(game -> game.rules(team))));
    }
  }

  /**
   * One team's record against another.
   *
   * @param verdict {@code better} or {@code worse} just when the interval of {@code decidedWon}
   *     leaves out one half, and else {@code undecided}
   * @param decidedWon the share that it won of the matches that were not drawn
   */
  public record Series(Row record, String against, String verdict, Estimate decidedWon) {

    public String sentence() {
      if (record.played() == 0) {
        return "Every match between " + record.team() + " and " + against + " was void.";
      }
      return record.team()
          + " "
          + finding()
          + ": won "
          + record.won()
          + ", drew "
          + record.drawn()
          + ", lost "
          + record.lost()
          + "; goal difference "
          + record.goalDifference().asSigned()
          + " a match. "
          + reason();
    }

    private boolean isDecided() {
      return !verdict.equals("undecided");
    }

    private String finding() {
      int lead = record.won() - record.lost();
      if (isDecided()) {
        return "is " + verdict + " than " + against;
      }
      // A lead of one and a half standard deviations is worth a word, though it proves nothing.
      boolean leans = Math.abs(lead) > 1.5 * Math.sqrt(record.won() + record.lost());
      return leans
          ? "looks "
              + (lead > 0 ? "better" : "worse")
              + " than "
              + against
              + ", but more matches are needed to be sure"
          : "cannot be told from " + against;
    }

    private String reason() {
      if (record.won() + record.lost() == 0) {
        return "All were drawn, and the verdict counts wins.";
      }
      String goals =
          isDecided() == record.goalDifference().excludes(0)
              ? ""
              : isDecided()
                  ? " The goal difference is less sure, since margins vary more than winners do."
                  : " The goal difference alone would decide it, but a few high scores can carry that, so the verdict counts wins.";
      return "It won "
          + decidedWon.asPercent()
          + " of the decided matches; equals win 50%, which is "
          + (isDecided() ? "outside" : "inside")
          + " that interval."
          + goals;
    }
  }

  /** How the first team kept its rules. */
  public List<RuleTotal> rules() {
    return RuleTotal.sum(
        games.stream().filter(game -> game.countsFor(0)).map(game -> game.rules(0)));
  }

  /** A sentence for each rule of each team. */
  List<String> ruleSentences() {
    return table.stream()
        .flatMap(row -> row.rules().stream().map(rule -> rule.sentence(row.team())))
        .toList();
  }

  /** The matches that count for nobody. */
  public List<PlayedMatch> failed() {
    return games.stream().filter(game -> !game.result().counts()).toList();
  }
}
