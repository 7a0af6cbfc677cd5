package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import java.util.List;
import org.hipparchus.util.FastMath;

/** What it is worth, in goals, that a team has the ball at a spot. */
final class StateValue {
  private static final Parameter POSSESSION = new Parameter("worth.possession", 0.08, 0, 1);

  /** Of the whole length of the pitch. */
  private static final Parameter GROUND = new Parameter("worth.ground", 0.12, 0, 1);

  /** Of the spot in front of the goal, and the distance over which that fades. */
  private static final Parameter GOAL = new Parameter("worth.goal", 0.35, 0, 1);

  private static final Parameter FADE = new Parameter("worth.goal-fade", 22, 1, 100);

  /** The share of the other team's worth near our goal that remains while the ball is ours. */
  private static final Parameter DANGER = new Parameter("worth.danger", 0.5, 0, 1);

  /** The chance of losing the ball with an opponent at one's feet. */
  private static final Parameter PRESSURE = new Parameter("worth.pressure", 0.3, 0, 1);

  /** The share of a foreseen shot's chance that is counted on. */
  private static final Parameter SHOT = new Parameter("worth.next-shot", 0.7, 0, 1);

  /** The share of a free run at the goal that is counted on. */
  private static final Parameter RUN = new Parameter("worth.free-run", 0.6, 0, 1);

  /**
   * A ball that is only kept is worth nothing in the end. So in attack this share of what losing it
   * would cost is overlooked, and more of it the longer the attack has stalled.
   */
  private static final Parameter BOLDNESS = new Parameter("worth.boldness", 0.2, 0, 0.8);

  private static final Parameter PATIENCE = new Parameter("worth.patience-seconds", 60, 0.1, 600);

  static final List<Parameter> PARAMETERS =
      List.of(BOLDNESS, PATIENCE, POSSESSION, GROUND, GOAL, FADE, DANGER, PRESSURE, SHOT, RUN);

  /**
   * The share of possession's worth that is gone on a touchline, where half the ways out are shut.
   */
  private static final double TOUCHLINE = 0.4;

  private static final double MOST_BOLDNESS = 0.85;
  private static final double CARRY_PACE = 0.78;
  private static final double LONGEST_RUN = 25;
  private static final double SHOT_SPEED = 0.88;

  private final TacticsBoard board;
  private final Shots shots;
  private final FieldPoint sweetSpot;
  private final double possession;
  private final double ground;
  private final double goal;
  private final double fade;
  private final double danger;
  private final double pressure;
  private final double nextShot;
  private final double freeRun;
  private final double consolation;
  private final double impatience;

  public StateValue(GameAnalysis analysis) {
    board = analysis.board();
    shots = new Shots(analysis);
    sweetSpot = new FieldPoint(board.pitch().halfLength() - 6 * board.metresPerPercent(), 0);
    possession = analysis.value(POSSESSION);
    ground = analysis.value(GROUND) / board.pitch().layout().length();
    goal = analysis.value(GOAL);
    fade = analysis.metres(FADE);
    danger = analysis.value(DANGER);
    pressure = analysis.value(PRESSURE);
    nextShot = analysis.value(SHOT);
    freeRun = analysis.value(RUN);
    FieldPoint ball = analysis.focus();
    double stalled = Math.min(1, analysis.stalledSeconds() / analysis.value(PATIENCE));
    double boldness =
        analysis.value(BOLDNESS) + stalled * (MOST_BOLDNESS - analysis.value(BOLDNESS));
    double attacking = Scalars.clamp(1 + 2 * ball.x() / board.pitch().halfLength(), 0, 1);
    impatience =
        possession
            * Scalars.clamp(analysis.stalledSeconds() / analysis.value(PATIENCE) - 0.3, 0, 2)
            / 2;
    consolation = boldness * attacking * (ours(ball) - theirs(ball));
  }

  /** What keeping the ball to oneself costs, once that has long led nowhere. */
  double impatience() {
    return impatience;
  }

  /** With the ball ours, wherever the opponents are. */
  public double ours(FieldPoint spot) {
    double wide = Scalars.square(Scalars.square(spot.y() / board.pitch().halfWidth()));
    return possession * (1 - TOUCHLINE * wide)
        + ground * spot.x()
        + nearness(spot)
        - danger * nearness(spot.mirrored());
  }

  public double theirs(FieldPoint spot) {
    return -ours(spot.mirrored());
  }

  /** With the ball lost at a spot in a fair try. */
  public double lost(FieldPoint spot) {
    return theirs(spot) + consolation;
  }

  private double nearness(FieldPoint spot) {
    return goal * FastMath.exp(-spot.distanceTo(sweetSpot) / fade);
  }

  /**
   * With the ball ours among these opponents: room to run and an open goal add, pressure takes
   * away.
   */
  double holding(FieldPoint spot, OpponentModel opponents, boolean mayShoot) {
    Vector onward = spot.to(sweetSpot);
    Vector along = onward.withLength(1);
    double run =
        opponents.freeRun(
            spot,
            along,
            CARRY_PACE,
            Math.min(LONGEST_RUN * board.metresPerPercent(), onward.length()));
    double taken =
        pressure
            * FastMath.exp(
                -opponents.room(spot) / (2 * board.build().reach() + board.metresPerPercent()));
    double kept =
        (1 - taken)
                * ours(
                    spot.plus(along.times(freeRun * Math.max(0, run - 2 * board.build().reach()))))
            + taken * lost(spot);
    double shot =
        !mayShoot
            ? 0
            : nextShot * shots.roughChance(spot, SHOT_SPEED * board.build().kickSpeed(), opponents);
    return Math.max(kept, shot + (1 - shot) * kept / 2);
  }
}
