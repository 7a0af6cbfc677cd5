package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.game.GameState;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/** What it is worth, in goals, that a team has the ball at a spot. */
final class StateValue {

  /**
   * The share of possession's worth that is gone on a touchline, where half the ways out are shut.
   */
  private static final double TOUCHLINE = 0.4;

  private static final double MOST_BOLDNESS = 0.85;
  private static final double CARRY_PACE = 0.78;
  private static final double LONGEST_RUN = 25;
  private static final double SHOT_SPEED = 0.88;

  /** As a multiple of possession's worth. A team that leads may keep the ball and wait. */
  private static final double IMPATIENCE_AHEAD = 1;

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
    ValueParameters parameters = analysis.parameters(ValueParameters.class);
    board = analysis.board();
    shots = new Shots(analysis, false);
    sweetSpot = new FieldPoint(board.pitch().halfLength() - 6 * board.metresPerPercent(), 0);
    possession = parameters.possessionGoals();
    ground = parameters.groundGoals() / board.pitch().layout().length();
    goal = parameters.goalGoals();
    fade = analysis.metres(parameters.fadePercent());
    danger = parameters.dangerShare();
    pressure = parameters.pressureChance();
    nextShot = parameters.nextShotShare();
    freeRun = parameters.freeRunShare();
    FieldPoint ball = analysis.focus();
    double stalled = Math.min(1, analysis.stalledSeconds() / parameters.patienceSeconds());
    double boldness =
        parameters.boldnessShare() + stalled * (MOST_BOLDNESS - parameters.boldnessShare());
    double attacking = Scalars.clamp(1 + 2 * ball.x() / board.pitch().halfLength(), 0, 1);
    GameState game = analysis.situation().game();
    double most = game.ours() > game.theirs() ? IMPATIENCE_AHEAD : parameters.impatienceFactor();
    double overdue = analysis.stalledSeconds() / parameters.patienceSeconds() - 0.3;
    impatience = possession * Scalars.clamp(overdue / 2, 0, most);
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
