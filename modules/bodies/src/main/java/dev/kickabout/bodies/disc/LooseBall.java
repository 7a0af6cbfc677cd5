package dev.kickabout.bodies.disc;

import dev.kickabout.game.Team;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;

/** Who gets to a ball that a tackle has knocked loose, and so what the tackle is worth. */
final class LooseBall {
  private static final int HORIZON = 25;
  private static final double OLDEST_SECONDS = 2;
  private static final int TACKLER_DOWN = 10;
  private static final int VICTIM_DOWN = 5;

  /** The cycles that others take to see where the ball has gone. */
  private static final int REACTION = 1;

  /** A lead of this many cycles makes the ball surely ours. */
  private static final double SURE_LEAD = 3;

  /** A ball out of play is theirs, but we have time to get back. */
  private static final double OUT_OF_PLAY = -0.55;

  private static final double DANGER_RANGE = 25;

  private final BallContest contest;
  private final ReachModel reachModel;
  private final List<Chaser> ours = new ArrayList<>();
  private final List<Chaser> theirs = new ArrayList<>();

  private record Chaser(DiscState runner, int delay) {}

  LooseBall(BallContest contest, boolean charge) {
    this.contest = contest;
    reachModel = contest.disc().sprint(contest.disc().figure("effort-max"));
    ours.add(new Chaser(contest.self(), charge ? REACTION : TACKLER_DOWN));
    FieldPoint ball = contest.ball().position();
    for (OtherPlayer player : contest.players()) {
      if (player.age() <= OLDEST_SECONDS) {
        double heading = player.mover().heading().orElse(player.position().directionTo(ball));
        DiscState runner = new DiscState(player.position(), Vector.ZERO, heading);
        boolean felled =
            charge
                && player.team() != Team.OURS
                && player.position().distanceTo(ball) < contest.kickModel().reach();
        (player.team() == Team.OURS ? ours : theirs)
            .add(new Chaser(runner, felled ? VICTIM_DOWN : REACTION));
      }
    }
  }

  /** About 1 for a ball that is surely ours and -1 for one that is theirs; less near our goal. */
  double worth(BallState knocked) {
    BallState ball = knocked;
    for (int cycles = 1; ; cycles++) {
      ball = ball.next();
      if (!contest.pitch().contains(ball.position(), 0)) {
        return OUT_OF_PLAY - danger(ball.position()) / 2;
      }
      double ourGap = gap(ours, ball.position(), cycles);
      double theirGap = gap(theirs, ball.position(), cycles);
      if (Math.min(ourGap, theirGap) <= 0 || cycles == HORIZON) {
        double lead =
            Scalars.clamp(
                (theirGap - ourGap) / reachModel.legs().topSpeed() / SURE_LEAD - 0.2, -1, 1);
        return lead - danger(ball.position()) * (1 - lead);
      }
    }
  }

  private double danger(FieldPoint spot) {
    return Math.max(
        0, 1 - spot.distanceTo(contest.pitch().goalOf(Team.OURS).middle()) / DANGER_RANGE);
  }

  /**
   * By how many metres the nearest of a team falls short of a spot; one who is down cannot kick.
   */
  private double gap(List<Chaser> team, FieldPoint spot, int cycles) {
    double least = Double.MAX_VALUE;
    for (Chaser chaser : team) {
      int running = cycles - chaser.delay();
      double gap =
          reachModel.shortfall(chaser.runner(), spot, Math.max(0, running))
              - contest.kickModel().reach();
      least = Math.min(least, running < 0 ? Math.max(gap, 0) - running : gap);
    }
    return least;
  }
}
