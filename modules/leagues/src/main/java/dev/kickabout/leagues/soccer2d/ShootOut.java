package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The league's rules for penalties after a draw: one taker runs at one keeper, both teams use the
 * same goal, and everybody else waits. The two in play are left to their own minds, on a pitch that
 * is turned round where need be so that they still attack +x.
 */
final class ShootOut {
  private static final double WAITING_RING = 5;
  private static final double RUN_UP = 0.8;
  private static final double FIRST_TOUCH = 9;
  private static final double KEEPER_OUT = 12;
  private static final FieldPoint KEEPER_WAITS = new FieldPoint(54.5, 25);

  private final Side side;
  private final Set<Integer> ourKicks = new HashSet<>();
  private final Set<Integer> ourGoals = new HashSet<>();
  private final Set<Integer> theirGoals = new HashSet<>();
  private Optional<Side> goal = Optional.empty();
  private Side taking = Side.LEFT;
  private boolean untouched;

  ShootOut(Side side) {
    this.side = side;
  }

  /** Events are kept by their cycle, so that a doubled call counts once. */
  void hear(int cycle, String call, Side whose) {
    untouched = call.equals("penalty_ready");
    switch (call) {
      case "penalty_onfield" -> goal = Optional.of(whose);
      case "penalty_setup" -> {
        taking = whose;
        if (whose == side) {
          ourKicks.add(cycle);
        }
      }
      case "penalty_score" -> (whose == side ? ourGoals : theirGoals).add(cycle);
      default -> {}
    }
  }

  boolean begun() {
    return goal.isPresent();
  }

  /** Whether we now shoot at the goal that we defended, or defend the other. */
  boolean endsSwapped() {
    return goal.filter(used -> (used == side) == (taking == side)).isPresent();
  }

  /** The penalties scored, ours first; empty without a shoot-out. */
  List<Integer> score() {
    return begun() ? List.of(ourGoals.size(), theirGoals.size()) : List.of();
  }

  /**
   * What the rules leave of a player's wish. Takers go from the highest shirt number down.
   *
   * @param spotDistance from the ball at the start of a penalty to the goal line
   */
  Intent allowed(Intent wish, Briefing player, PlayMode mode, Self self, double spotDistance) {
    if (!begun()) {
      return wish;
    }
    double x = player.fixture().orElseThrow().pitch().halfLength() - spotDistance;
    FieldPoint spot = new FieldPoint(taking == side ? x : -x, 0);
    return new Intent(
        allowed(wish.action(), player, mode, self, spot),
        mode == PlayMode.PLAY_ON ? wish.gaze() : new Gaze(spot, wish.gaze().width()),
        Optional.empty(),
        wish.asleep());
  }

  private Action allowed(Action wish, Briefing player, PlayMode mode, Self self, FieldPoint spot) {
    boolean attacking = taking == side;
    int taker = player.teamSize() - Math.floorMod(ourKicks.size() - 1, player.teamSize());
    if (attacking && player.number() == taker) {
      if (untouched) {
        return new Action.Kick(0, FIRST_TOUCH, 0, 1);
      }
      return mode == PlayMode.PLAY_ON
          ? wish
          : new Action.Move(spot.plus(new Vector(-RUN_UP, 0)), 0, 0.9);
    }
    if (player.keepsGoal() && attacking) {
      double y = Math.copySign(KEEPER_WAITS.y(), self.position().y());
      return new Action.Move(new FieldPoint(KEEPER_WAITS.x(), y), Math.PI, 1);
    }
    if (player.keepsGoal()) {
      double goalLine = -player.fixture().orElseThrow().pitch().halfLength();
      return mode == PlayMode.PLAY_ON
          ? wish
          : new Action.Move(new FieldPoint(goalLine + KEEPER_OUT, 0), 0, 1);
    }
    // The spot is the same on the server's pitch whichever way ours is turned.
    Vector place =
        Vector.polar(endsSwapped() ? -WAITING_RING : WAITING_RING, player.number() / 2.0);
    return new Action.Move(FieldPoint.ORIGIN.plus(place), 0, 0.6);
  }
}
