package dev.kickabout.agent.internal.team.tactics;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.team.board.Arrival;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Lines;
import dev.kickabout.agent.internal.team.board.Piece;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Runs;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Marks the opponents who come into each player's zone. The pairs follow from the formation more
 * than from who was last seen where, so that teammates agree on them without a word.
 */
public final class Marking {
  private static final Parameter ZONE = new Parameter("mark.zone", 16, 0, 100);

  /** How far a marker stands from its opponent. */
  private static final Parameter GAP = new Parameter("mark.gap", 6, 0, 30);

  /** How far a defender may drop behind its line, and step ahead of it. */
  private static final Parameter DROP = new Parameter("mark.drop", 4, 0, 50);

  private static final Parameter STEP = new Parameter("mark.step", 3, 0, 50);
  public static final List<Parameter> PARAMETERS = List.of(ZONE, GAP, DROP, STEP);

  /** Of two opponents, the one nearer to our goal comes first by this share of the difference. */
  private static final double DANGER_WEIGHT = 0.25;

  private static final double NEAR_GOAL = 30;
  private static final double WIDER_AT_RESTARTS = 1.6;

  private record Pair(int marker, Piece rival, double cost) {}

  private Marking() {}

  public static Proposal mark(Play play, Sketch sketch) {
    if (!play.duty().defending() || play.line() == Lines.Line.ATTACK) {
      return Proposal.ABSTAIN;
    }
    return opponentOf(play)
        .map(
            rival -> {
              FieldPoint spot = spot(play, rival);
              if (sketch.watched()) {
                sketch.draw("mark", new Shape.Line("my opponent", spot, rival.at()));
              }
              return Runs.near(play, spot, Shaping.effort(play, spot));
            })
        .orElse(Proposal.ABSTAIN);
  }

  private static Optional<Piece> opponentOf(Play play) {
    BitSet busy = new BitSet();
    List<Piece> marked = new ArrayList<>();
    for (Pair pair : pairs(play)) {
      if (!busy.get(pair.marker()) && !marked.contains(pair.rival())) {
        if (pair.marker() == play.board().self().number()) {
          return Optional.of(pair.rival());
        }
        busy.set(pair.marker());
        marked.add(pair.rival());
      }
    }
    return Optional.empty();
  }

  /** The cheapest first. Whoever is at the ball, of either team, is left out. */
  private static List<Pair> pairs(Play play) {
    Board board = play.board();
    Piece holder = play.race().rival().map(Arrival::piece).orElse(board.self());
    int chaser = play.race().mateChase().map(arrival -> arrival.piece().number()).orElse(0);
    double zone = play.metres(ZONE) * (play.isRestart() ? WIDER_AT_RESTARTS : 1);
    List<Pair> pairs = new ArrayList<>();
    for (int number = 2; number <= play.situation().briefing().teamSize(); number++) {
      if (number == chaser || play.lines().lineOf(number) == Lines.Line.ATTACK) {
        continue;
      }
      FieldPoint place = play.lines().placeOf(number);
      for (Piece rival : board.rivals()) {
        double distance = place.distanceTo(rival.at());
        if (distance < zone
            && rival.doubt() < zone / 4
            && !rival.keeper()
            && !rival.equals(holder)) {
          pairs.add(
              new Pair(
                  number,
                  rival,
                  distance + DANGER_WEIGHT * rival.at().distanceTo(board.ownGoal())));
        }
      }
    }
    pairs.sort(Comparator.comparingDouble(Pair::cost));
    return pairs;
  }

  /**
   * A defender stays goal side and keeps the offside line; a midfielder stands in the pass's way.
   */
  private static FieldPoint spot(Play play, Piece rival) {
    Board board = play.board();
    double gap = play.metres(GAP);
    FieldPoint at = rival.at().blend(rival.drift(), 2);
    Vector goalward = at.to(board.ownGoal()).withLength(gap);
    Vector ballward = at.to(play.focus()).withLength(gap);
    if (play.line() != Lines.Line.DEFENCE) {
      return at.plus(ballward).plus(goalward.times(0.5));
    }
    boolean deep = play.focus().x() < -board.pitch().halfLength() + NEAR_GOAL * board.unit();
    FieldPoint spot =
        at.plus(goalward.times(deep ? 0.5 : 1)).plus(ballward.times(deep ? 0.6 : 0.3));
    double line = play.place().x();
    // Most restarts know no offside, so a forward behind the line must be followed.
    boolean offside = !play.isRestart() && Double.isFinite(board.offsideLine());
    double drop = offside ? play.metres(DROP) : board.pitch().halfLength();
    return new FieldPoint(
        Scalars.clamp(spot.x(), line - drop, line + play.metres(STEP) * (deep ? 3 : 1)), spot.y());
  }
}
