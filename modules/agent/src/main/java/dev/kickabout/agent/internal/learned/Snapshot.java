package dev.kickabout.agent.internal.learned;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.game.Lineup;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The board as the network knows it: two whole teams, each with its keeper first.
 *
 * @param self the index in {@code mates}
 * @param heading a unit vector
 * @param reserve of stamina, from 0 to 1
 * @param line the offside line
 */
record Snapshot(
    List<Runner> mates,
    List<Runner> rivals,
    int self,
    Vector heading,
    double reserve,
    FieldPoint ball,
    double line,
    boolean restart) {
  static final int PLAYERS = 11;
  static final double HALF_LENGTH = 52.5;
  static final double HALF_WIDTH = 34;
  static final FieldPoint THEIR_GOAL = new FieldPoint(HALF_LENGTH, 0);
  static final FieldPoint OUR_GOAL = THEIR_GOAL.mirrored();

  private static final double COAST_CYCLES = 1 / 0.6;
  private static final double MOST_DOUBT = 4.2;
  private static final double PITCH_TOLERANCE = 2;

  /** {@code drift} is where it would come to rest. */
  record Runner(FieldPoint at, Vector velocity, double doubt, FieldPoint drift) {
    Runner(FieldPoint at, Vector velocity, double doubt) {
      this(at, velocity, doubt, at.plus(velocity.times(COAST_CYCLES)));
    }
  }

  /**
   * Absent unless the game is the one that was learnt: eleven a side, on that pitch, offside on.
   */
  static Optional<Snapshot> of(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    Lineup lineup = analysis.situation().briefing().lineup();
    if (!Double.isFinite(board.offsideLine())
        || lineup.keeper() == Lineup.NO_KEEPER
        || lineup.fieldPlayers().size() != PLAYERS - 1
        || Math.abs(board.pitch().halfLength() - HALF_LENGTH) > PITCH_TOLERANCE
        || Math.abs(board.pitch().halfWidth() - HALF_WIDTH) > PITCH_TOLERANCE
        || slotOf(analysis, board.self().number()) < 0) {
      return Optional.empty();
    }
    return Optional.of(
        new Snapshot(
            mates(analysis, lineup),
            rivals(analysis),
            slotOf(analysis, board.self().number()),
            Vector.polar(1, analysis.situation().self().pose().heading()),
            analysis.situation().percept().condition().stamina(),
            board.ball().position(),
            board.offsideLine(),
            analysis.isRestart()));
  }

  /** The index of a shirt in {@code mates}; negative for one that the team does not have. */
  static int slotOf(GameAnalysis analysis, int shirt) {
    Lineup lineup = analysis.situation().briefing().lineup();
    int rank = lineup.fieldPlayers().indexOf(shirt);
    return lineup.isKeeper(shirt) ? 0 : rank < 0 ? -1 : rank + 1;
  }

  /** Whoever is not known is one of those without a number, or else at its place. */
  private static List<Runner> mates(GameAnalysis analysis, Lineup lineup) {
    TacticsBoard board = analysis.board();
    Deque<PlayerState> nameless = new ArrayDeque<>();
    board.mates().stream().filter(mate -> mate.number() == 0).forEach(nameless::add);
    List<Runner> mates = new ArrayList<>(PLAYERS);
    for (int slot = 0; slot < PLAYERS; slot++) {
      int shirt = slot == 0 ? lineup.keeper() : lineup.fieldPlayers().get(slot - 1);
      mates.add(
          board
              .team()
              .filter(mate -> mate.number() == shirt)
              .findFirst()
              .or(() -> Optional.ofNullable(lineup.isKeeper(shirt) ? null : nameless.poll()))
              .map(mate -> runner(board, mate))
              .orElseGet(() -> unseen(analysis.shape().placeOf(shirt))));
    }
    return mates;
  }

  /** Those who are not known are put out of the way, on the far touchline. */
  private static List<Runner> rivals(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    List<Runner> rivals = new ArrayList<>(PLAYERS);
    board.rivals().stream()
        .sorted(
            Comparator.comparing((PlayerState rival) -> !rival.keeper())
                .thenComparingDouble(PlayerState::ageSeconds))
        .limit(PLAYERS)
        .forEach(rival -> rivals.add(runner(board, rival)));
    while (rivals.size() < PLAYERS) {
      rivals.add(unseen(new FieldPoint(0, -Math.copySign(HALF_WIDTH, analysis.focus().y()))));
    }
    return rivals;
  }

  private static Runner runner(TacticsBoard board, PlayerState piece) {
    return new Runner(
        piece.at(), piece.mover().velocity().times(board.build().cycle()), piece.doubtMetres());
  }

  private static Runner unseen(FieldPoint place) {
    return new Runner(place, Vector.ZERO, MOST_DOUBT);
  }

  Runner own() {
    return mates.get(self);
  }

  /** The same once this player has met the ball at a spot. */
  Snapshot atBall(FieldPoint spot) {
    List<Runner> moved = new ArrayList<>(mates);
    FieldPoint at = spot.plus(spot.to(own().at()).limitedTo(1));
    moved.set(self, new Runner(at, own().velocity(), own().doubt()));
    return new Snapshot(moved, rivals, self, heading, reserve, spot, line, restart);
  }
}
