package dev.kickabout.replay.scouting;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.serverlog.Fatigue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.hipparchus.util.Precision;

/**
 * Counts, over matches, where we lose the ball, how our attacks end, how we concede and who tires.
 */
public final class ScoutingReport {
  private static final List<String> THIRDS = List.of("our third", "middle third", "their third");
  private static final List<String> LANES = List.of("right", "centre", "left");

  /** A player who is spent for less of the matches is not named. */
  private static final double LEAST_SPENT_SHARE = 0.01;

  private final Map<String, Integer> losses = new TreeMap<>();
  private final Map<String, Integer> attacks = new TreeMap<>();
  private final List<Conceded> conceded = new ArrayList<>();
  private final Map<Integer, Double> spent = new TreeMap<>();
  private int matches;
  private int withStamina;
  private int goals;
  private int goalsAgainst;

  /**
   * How one goal against us was built.
   *
   * @param defenders ours in our box at the shot, the keeper included
   * @param marked the metres from the ball to the nearest of ours, when the scorer got it
   */
  public record Conceded(
      String match,
      String origin,
      int passes,
      String assist,
      int scorer,
      int defenders,
      double marked) {}

  /** Takes in a match on a pitch, with the team of its truth that is to count as ours. */
  public void add(
      String name, Pitch pitch, Iterator<Truth> truths, Team side, Optional<Fatigue> fatigue) {
    Spells spells = new Spells(pitch, side);
    GameState game = GameState.FREE_PLAY;
    while (truths.hasNext()) {
      Truth truth = truths.next();
      spells.add(truth);
      game = side == Team.OURS ? truth.game() : truth.game().mirrored();
    }
    matches++;
    goals += game.ours();
    goalsAgainst += game.theirs();
    for (Spell spell : spells.ended()) {
      if (spell.team() == Team.OURS) {
        addOurs(spell, pitch);
      } else if (spell.end() == Spell.End.GOAL) {
        conceded.add(concededIn(name, spell, pitch));
      }
    }
    withStamina += fatigue.isPresent() ? 1 : 0;
    fatigue.ifPresent(
        known ->
            known.sharesOf(side).forEach((shirt, share) -> spent.merge(shirt, share, Double::sum)));
  }

  private static String third(double share) {
    return THIRDS.get(indexOf(share));
  }

  private static int indexOf(double share) {
    return share < -1.0 / 3 ? 0 : share > 1.0 / 3 ? 2 : 1;
  }

  private void addOurs(Spell spell, Pitch pitch) {
    FieldPoint last = spell.last().ball();
    String lane = LANES.get(indexOf(last.y() / pitch.halfWidth()));
    if (spell.end() == Spell.End.LOST) {
      losses.merge(third(last.x() / pitch.halfLength()) + ", " + lane, 1, Integer::sum);
    }
    if (spell.plays().stream().anyMatch(play -> play.ball().x() > pitch.halfLength() / 3)) {
      String where =
          pitch.inPenaltyArea(Team.THEIRS, last, 0)
              ? "from their box"
              : lane.equals("centre") ? "from the centre" : "from a wing";
      String how =
          switch (spell.end()) {
            case GOAL -> "goal";
            case LOST, OWN_GOAL -> "lost";
            case RESTART -> "stopped by a restart";
          };
      attacks.merge(how + " " + where, 1, Integer::sum);
    }
  }

  private static Conceded concededIn(String match, Spell spell, Pitch pitch) {
    Spell.Play received = spell.received();
    double nearest =
        received.opponents().stream().mapToDouble(received.ball()::distanceTo).min().orElse(0);
    return new Conceded(
        match,
        (spell.fromRestart() ? "restart in " : "won in ")
            + third(-spell.plays().get(0).ball().x() / pitch.halfLength()),
        spell.passes(),
        Entry.wordFor(spell.assist(pitch)),
        spell.last().shirt(),
        (int)
            spell.last().opponents().stream()
                .filter(at -> pitch.inPenaltyArea(Team.THEIRS, at, 0))
                .count(),
        Precision.round(nearest, 1));
  }

  private Map<Integer, Double> spentShares() {
    Map<Integer, Double> shares = new TreeMap<>();
    spent.forEach((shirt, sum) -> shares.put(shirt, Precision.round(sum / withStamina, 3)));
    shares.values().removeIf(share -> share < LEAST_SPENT_SHARE);
    return shares;
  }

  /** As {@code scout --json} prints it. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("matches", matches);
    fields.put("score", List.of(goals, goalsAgainst));
    fields.put("losses", losses);
    fields.put("attacks", attacks);
    fields.put("conceded", conceded);
    fields.put("out_of_stamina", spentShares());
    return fields;
  }

  /** For people. */
  public List<String> lines() {
    List<String> lines =
        new ArrayList<>(
            List.of(
                matches
                    + (matches == 1 ? " match" : " matches")
                    + ", goals "
                    + goals
                    + "-"
                    + goalsAgainst
                    + "."));
    table("Where we last played a ball that we lost", losses, lines);
    table("How our attacks in their third end", attacks, lines);
    table("Where their goals begin", tally(Conceded::origin), lines);
    table("The last pass before their goals", tally(Conceded::assist), lines);
    if (!conceded.isEmpty()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "On average: %.1f passes, %.1f of ours in the box, and the scorer got the ball %.1f m from the nearest.",
              mean(Conceded::passes),
              mean(Conceded::defenders),
              mean(Conceded::marked)));
    }
    if (withStamina > 0) {
      StringJoiner shirts = new StringJoiner(", ").setEmptyValue("nobody");
      spentShares()
          .forEach(
              (shirt, share) ->
                  shirts.add("number " + shirt + " for " + Math.round(100 * share) + "%"));
      lines.addAll(
          List.of("", "Out of stamina (under " + Fatigue.SPENT_STAMINA + "): " + shirts + "."));
    }
    return lines;
  }

  private double mean(ToDoubleFunction<Conceded> figure) {
    return conceded.stream().mapToDouble(figure).average().orElse(0);
  }

  private Map<String, Integer> tally(Function<Conceded, String> sort) {
    return conceded.stream().collect(Collectors.toMap(sort, goal -> 1, Integer::sum, TreeMap::new));
  }

  private static void table(String title, Map<String, Integer> counts, List<String> lines) {
    int total = counts.values().stream().mapToInt(Integer::intValue).sum();
    lines.addAll(List.of("", title + " (" + total + ")"));
    counts.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .forEach(
            row ->
                lines.add(
                    String.format(
                        Locale.ROOT,
                        "%6d %3.0f%%  %s",
                        row.getValue(),
                        100.0 * row.getValue() / total,
                        row.getKey())));
  }
}
