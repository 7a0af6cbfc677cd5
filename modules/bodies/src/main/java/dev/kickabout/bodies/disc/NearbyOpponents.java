package dev.kickabout.bodies.disc;

import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The opponents near a player, and how closely they threaten a ball. */
final class NearbyOpponents {
  private static final double NEARBY = 16;
  private static final double OLDEST_CYCLES = 15;

  /** How far a rival may have come toward the ball in each cycle that it went unseen. */
  private static final double STEALTH = 0.5;

  private static final double MOST_STEALTH = 2.2;

  /** The distance over which a threat fades from sure to none. */
  private static final double FADE = 0.7;

  /** A tackle reaches this much farther than a kick, with a good chance. */
  private static final double LUNGE = 0.6;

  /** The weight of a tackle's threat, which spoils the ball rather than wins it. */
  private static final double TACKLE_WEIGHT = 0.8;

  private final ReachModel reachModel;
  private final KickModel kickModel;
  private final List<Rival> rivals = new ArrayList<>();

  /** One whose heading is not known is taken to face the ball. */
  private record Rival(DiscState runner, double reach) {}

  /** Their player types are not told, so they are taken to be like our own. */
  NearbyOpponents(Disc disc, Belief belief, FieldPoint ball) {
    reachModel = disc.sprint(disc.figure("effort-max"));
    kickModel = disc.feet();
    double cycle = disc.build().cycle();
    for (OtherPlayer other : belief.players()) {
      double unseen = other.age() / cycle;
      if (other.team() != Team.OURS
          && unseen <= OLDEST_CYCLES
          && other.position().distanceTo(ball) < NEARBY) {
        double toBall = other.position().directionTo(ball);
        Mover mover = other.mover();
        double heading = unseen < 1.5 ? mover.heading().orElse(toBall) : toBall;
        double reach = other.keeper() ? disc.hands().stretch() : kickModel.reach();
        rivals.add(
            new Rival(
                new DiscState(mover.position(), mover.velocity().times(cycle), heading),
                reach + Math.min(MOST_STEALTH, STEALTH * unseen)));
      }
    }
  }

  /** The threat, from 0 to 1, to a ball that is at a spot after so many cycles. */
  double threat(FieldPoint spot, int cycles) {
    double threat = 0;
    for (Rival rival : rivals) {
      double gap = reachModel.shortfall(rival.runner(), spot, cycles) - rival.reach();
      threat = Math.max(threat, fading(gap));
      if (gap < LUNGE + FADE) {
        double tackle = cycles > 1 ? fading(gap - LUNGE) : tackleChance(rival.runner(), spot);
        threat = Math.max(threat, TACKLE_WEIGHT * tackle);
      }
    }
    return threat;
  }

  private static double fading(double gap) {
    return Scalars.clamp(0.5 - gap / FADE, 0, 1);
  }

  /**
   * The better chance of a charge in the next cycle, after a dash ahead or after a turn to the
   * ball.
   */
  private double tackleChance(DiscState rival, FieldPoint spot) {
    DiscState dashed =
        reachModel.legs().after(rival, new BodyCommand.Dash(BodyCommand.FULL_POWER, 0));
    RobotPoint faced = new RobotPoint(rival.next().distanceTo(spot), 0);
    return Math.max(
        kickModel.tackleChance(dashed.pose().toRobot(spot), true),
        kickModel.tackleChance(faced, true));
  }

  /** The distance from a spot to the nearest of them in the next cycle, up to a limit. */
  double room(FieldPoint spot, double most) {
    double room = most;
    for (Rival rival : rivals) {
      room = Math.min(room, rival.runner().next().distanceTo(spot));
    }
    return room;
  }

  /** The one that is sure to have the ball within reach now, if any. */
  Optional<DiscState> onBall(FieldPoint ball) {
    return rivals.stream()
        .map(Rival::runner)
        .filter(runner -> runner.position().distanceTo(ball) < kickModel.reach())
        .findFirst();
  }
}
