package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.InterceptPoint;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.internal.analysis.TeamShape;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Gives the opponents their markers, the most dangerous first. Each player works all pairs out for
 * itself, from the formation and from where the others are, so they agree without a word.
 */
final class MarkerAssignment {
  /** How much a marker's position counts beside its place. This keeps a pair together. */
  private static final double STICKINESS = 0.85;

  /** The doubt about a teammate, in percent of the pitch, at which its position counts half. */
  private static final double DOUBTFUL_PERCENT = 3;

  /** The cost of each metre by which an opponent is already past its marker. */
  private static final double WRONG_SIDE = 1;

  /** What it costs, in percent of the pitch, to leave a dangerous opponent to a midfielder. */
  private static final double UNSUITED_PERCENT = 3;

  /** Of two opponents, the one nearer to the ball comes first by this share of the difference. */
  private static final double BALL_WEIGHT = 0.3;

  /** The back line shifts across to an opponent who is within so many zones of the ball. */
  private static final double SHIFT_ZONES = 2;

  /** The share of its cost that counts for the opponent whom this player already has. */
  private static final double KEPT_SHARE = 0.4;

  /**
   * For a second marker, each metre of room round an opponent counts as so many nearer the goal.
   */
  private static final double ROOM_WEIGHT = 2;

  private static final double SAME_PERCENT = 2;
  private static final int SWEEPS = 3;

  private static final double WIDER_AT_RESTARTS = 1.6;
  private static final double WIDER_NEAR_GOAL = 1.7;

  private final GameAnalysis analysis;
  private final TacticsBoard board;
  private final double zone;
  private final double press;
  private final Optional<PlayerState> before;

  private record Marker(
      int number, TeamShape.Line line, FieldPoint place, FieldPoint at, boolean staysUp) {
    boolean forward() {
      return line == TeamShape.Line.ATTACK;
    }
  }

  private record Pair(Marker marker, PlayerState rival) {}

  /** {@code before} is the opponent that this player had in the last cycle. */
  MarkerAssignment(GameAnalysis analysis, Optional<PlayerState> before) {
    this.before = before;
    this.analysis = analysis;
    board = analysis.board();
    press = analysis.metres(analysis.parameters(TacticParameters.class).pressPercent());
    zone =
        analysis.metres(analysis.parameters(TacticParameters.class).zonePercent())
            * (analysis.isRestart() ? WIDER_AT_RESTARTS : 1);
  }

  /** The opponent that falls to this player. */
  Optional<PlayerState> own() {
    if (!analysis.duty().defending()) {
      return Optional.empty();
    }
    List<Marker> free = markers();
    List<Pair> pairs = new ArrayList<>();
    List<PlayerState> rivals = byDanger();
    for (PlayerState rival : rivals) {
      free.stream()
          .filter(marker -> inZone(marker, rival))
          .min(
              Comparator.comparing(Marker::forward)
                  .thenComparingDouble(marker -> cost(marker, rival)))
          .ifPresent(
              marker -> {
                free.remove(marker);
                pairs.add(new Pair(marker, rival));
              });
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      uncross(pairs);
    }
    doubleUp(rivals, free, pairs);
    return pairs.stream()
        .filter(pair -> pair.marker().number() == board.self().number())
        .map(Pair::rival)
        .findFirst();
  }

  /**
   * Each spare defender takes another of those before the goal: a marker may be late, or think
   * otherwise.
   */
  private void doubleUp(List<PlayerState> rivals, List<Marker> free, List<Pair> pairs) {
    List<PlayerState> freestFirst =
        rivals.stream()
            .filter(rival -> Marking.danger(board, rival.at()) > 0.5)
            .sorted(
                Comparator.comparingDouble(
                    rival -> rank(rival) - ROOM_WEIGHT * Math.min(zone / 2, room(rival))))
            .toList();
    for (PlayerState rival : freestFirst) {
      Optional<Marker> spare =
          free.stream()
              .filter(marker -> marker.line() == TeamShape.Line.DEFENCE)
              .filter(marker -> marker.at().distanceTo(rival.at()) < WIDER_NEAR_GOAL * zone)
              .min(Comparator.comparingDouble(marker -> cost(marker, rival)));
      spare.ifPresent(free::remove);
      spare.ifPresent(marker -> pairs.add(new Pair(marker, rival)));
    }
  }

  private double room(PlayerState rival) {
    return board.mates().stream()
        .filter(mate -> !mate.keeper())
        .mapToDouble(mate -> way(mate.at(), rival) + mate.doubtMetres())
        .min()
        .orElse(zone);
  }

  /** All but whoever goes for the ball. One forward stays up: it presses, and never tracks back. */
  private List<Marker> markers() {
    int chaser =
        analysis.duty().first()
            ? board.self().number()
            : analysis.intercepts().mateChase().map(met -> met.piece().number()).orElse(0);
    List<Marker> markers = new ArrayList<>();
    List<Integer> shirts = analysis.situation().briefing().lineup().fieldPlayers();
    int staysUp =
        shirts.stream()
            .filter(number -> analysis.shape().lineOf(number) == TeamShape.Line.ATTACK)
            .findFirst()
            .orElse(0);
    for (int number : shirts) {
      if (number != chaser) {
        FieldPoint place = analysis.shape().placeOf(number);
        FieldPoint at =
            board
                .team()
                .filter(mate -> mate.number() == number)
                .findFirst()
                .map(mate -> presumed(mate, place))
                .orElse(place);
        markers.add(
            new Marker(number, analysis.shape().lineOf(number), place, at, number == staysUp));
      }
    }
    return markers;
  }

  /** One who has gone unseen is taken to have made for its place, but not to have got back. */
  private FieldPoint presumed(PlayerState mate, FieldPoint place) {
    FieldPoint at = place.blend(mate.at(), STICKINESS * trust(mate));
    return new FieldPoint(Math.max(at.x(), place.blend(mate.at(), STICKINESS).x()), at.y());
  }

  private double trust(PlayerState mate) {
    return 1 / (1 + Scalars.square(mate.doubtMetres() / analysis.metres(DOUBTFUL_PERCENT)));
  }

  /** All that are known well enough, but the keeper and whoever is at the ball. */
  private List<PlayerState> byDanger() {
    PlayerState holder =
        analysis.intercepts().rival().map(InterceptPoint::piece).orElse(board.self());
    return board.rivals().stream()
        .filter(rival -> !rival.keeper() && !rival.equals(holder))
        .filter(rival -> rival.doubtMetres() < zone / 3.2)
        .sorted(Comparator.comparingDouble(this::rank))
        .toList();
  }

  /** In metres: less for an opponent who is more dangerous. */
  private double rank(PlayerState rival) {
    return rival.at().distanceTo(board.ownGoal())
        + BALL_WEIGHT * rival.at().distanceTo(analysis.focus());
  }

  private static double way(FieldPoint from, PlayerState rival) {
    return from.distanceTo(rival.at()) + WRONG_SIDE * Math.max(0, from.x() - rival.at().x());
  }

  private boolean inZone(Marker marker, PlayerState rival) {
    if (marker.forward()) {
      double reach =
          analysis.metres(analysis.parameters(TacticParameters.class).trackBackPercent());
      boolean presses =
          rival.at().distanceTo(analysis.focus()) < press
              && marker.at().distanceTo(rival.at()) < zone;
      return presses
          || (!marker.staysUp()
              && rival.at().x() < 0
              && marker.place().distanceTo(rival.at()) < reach);
    }
    double wider = 1 + (WIDER_NEAR_GOAL - 1) * Marking.danger(board, rival.at());
    boolean onTheLine =
        marker.line() == TeamShape.Line.DEFENCE
            && rival.at().x() - marker.place().x() < 0.8 * zone
            && rival.at().distanceTo(analysis.focus()) < SHIFT_ZONES * zone;
    return onTheLine || marker.place().distanceTo(rival.at()) < zone * wider;
  }

  /** Squared, so that two middling runs beat a short one and a long one. */
  private double cost(Marker marker, PlayerState rival) {
    double unsuited =
        marker.line() == TeamShape.Line.DEFENCE
            ? 0
            : analysis.metres(UNSUITED_PERCENT) * Marking.danger(board, rival.at());
    boolean kept =
        marker.number() == board.self().number()
            && before.filter(last -> isSame(last, rival)).isPresent();
    return (kept ? KEPT_SHARE : 1) * Scalars.square(way(marker.at(), rival) + unsuited);
  }

  private boolean isSame(PlayerState last, PlayerState rival) {
    return (last.number() > 0 && last.number() == rival.number())
        || last.at().distanceTo(rival.at()) < analysis.metres(SAME_PERCENT);
  }

  /** One sweep of 2-opt. */
  private void uncross(List<Pair> pairs) {
    for (int first = 0; first < pairs.size(); first++) {
      for (int second = first + 1; second < pairs.size(); second++) {
        Pair one = pairs.get(first);
        Pair other = pairs.get(second);
        if (cost(one.marker(), other.rival()) + cost(other.marker(), one.rival())
            < cost(one.marker(), one.rival()) + cost(other.marker(), other.rival())) {
          pairs.set(first, new Pair(other.marker(), one.rival()));
          pairs.set(second, new Pair(one.marker(), other.rival()));
        }
      }
    }
  }
}
