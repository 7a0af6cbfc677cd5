package dev.kickabout.lab.tournament;

import dev.kickabout.game.input.Entry;
import dev.kickabout.lab.statistics.Estimate;
import dev.kickabout.lab.statistics.Verdict;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A series for each pairing. Matches go in pairs on one seed, with the sides swapped.
 *
 * @param matches for each pairing
 * @param rules those that the first team plays by
 * @param gauntlet only the first team's pairings are played
 * @param stopEarly a series ends at the first pair of matches after which the sequential test
 *     decides
 */
public record Tournament(
    List<String> teams,
    String scene,
    int matches,
    double seconds,
    long seed,
    boolean gauntlet,
    boolean stopEarly,
    List<String> rules) {
  /**
   * Matches under way at once for each worker; more keeps them busy, and fewer wastes less on a
   * stop.
   */
  private static final int BATCH_A_WORKER = 4;

  /** The most matches that it can take. */
  public long size() {
    return (long) pairings().size() * matches;
  }

  private record Pairing(int first, int second) {}

  private List<Pairing> pairings() {
    List<Pairing> pairings = new ArrayList<>();
    for (int first = 0; first < (gauntlet ? 1 : teams.size()); first++) {
      for (int second = first + 1; second < teams.size(); second++) {
        pairings.add(new Pairing(first, second));
      }
    }
    return pairings;
  }

  public Standings play(ResultCache resultCache) {
    List<PlayedMatch> games = new ArrayList<>();
    List<Standings.Series> series = new ArrayList<>();
    for (Pairing pairing : pairings()) {
      List<PlayedMatch> played = playSeries(pairing, resultCache);
      Standings.Row row = Standings.Row.of(teams.get(pairing.first()), pairing.first(), played);
      Verdict verdict =
          stopEarly
              ? Verdict.soFar(row.won(), row.lost())
              : Verdict.afterAll(row.won(), row.lost());
      series.add(
          new Standings.Series(
              row,
              teams.get(pairing.second()),
              Entry.wordFor(verdict),
              stopEarly
                  ? Estimate.shareSoFar(row.won(), row.won() + row.lost())
                  : Estimate.share(row.won(), row.won() + row.lost())));
      games.addAll(played);
    }
    List<Standings.Row> table =
        IntStream.range(0, teams.size())
            .mapToObj(team -> Standings.Row.of(teams.get(team), team, games))
            .sorted(
                Comparator.comparingInt(Standings.Row::points)
                    .thenComparingInt(row -> row.goalsFor() - row.goalsAgainst())
                    .reversed())
            .toList();
    return new Standings(games, table, series);
  }

  /** The test sees the matches in their own order, so the stop does not depend on the workers. */
  private List<PlayedMatch> playSeries(Pairing pairing, ResultCache resultCache) {
    List<PlayedMatch> games = new ArrayList<>();
    int batch = stopEarly ? BATCH_A_WORKER * resultCache.runner().width() : matches;
    int wins = 0;
    int losses = 0;
    while (games.size() < matches) {
      List<Trial> trials =
          IntStream.range(games.size(), Math.min(matches, games.size() + batch))
              .mapToObj(number -> trial(pairing, number))
              .toList();
      Iterator<Trial> trial = trials.iterator();
      for (TrialResult result : resultCache.play(trials)) {
        Pairing sides = sides(pairing, games.size());
        PlayedMatch game = new PlayedMatch(sides.first(), sides.second(), trial.next(), result);
        games.add(game);
        wins += game.lead(pairing.first()) > 0 ? 1 : 0;
        losses += game.lead(pairing.first()) < 0 ? 1 : 0;
        if (stopEarly
            && games.size() % 2 == 0
            && Verdict.soFar(wins, losses) != Verdict.UNDECIDED) {
          return games;
        }
      }
    }
    return games;
  }

  public Competitor entrant(int team) {
    return Competitor.of(teams.get(team)).told(team == 0 ? rules : List.of());
  }

  private static Pairing sides(Pairing pairing, int number) {
    return number % 2 == 0 ? pairing : new Pairing(pairing.second(), pairing.first());
  }

  private Trial trial(Pairing pairing, int number) {
    Pairing sides = sides(pairing, number);
    return new Trial(
        pairing.first() + "-" + pairing.second() + "-" + number,
        scene,
        entrant(sides.first()),
        entrant(sides.second()),
        seed + number / 2,
        seconds,
        1);
  }
}
