package dev.kickabout.bodies.disc;

import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;

/**
 * A player, the ball and the opponents round it, in one cycle: what the skills on the ball share.
 *
 * @param reachModel the running that its stamina allows
 */
record BallContest(
    Disc disc,
    ReachModel reachModel,
    DiscState self,
    BallState ball,
    NearbyOpponents rivals,
    List<OtherPlayer> players,
    Pitch pitch) {
  KickModel kickModel() {
    return disc.feet();
  }

  DashModel dashModel() {
    return reachModel.legs();
  }

  /** Where the ball lies in the body's frame. */
  RobotPoint ballFromBody() {
    return self.pose().toRobot(ball.position());
  }

  double ballDistance() {
    return self.position().distanceTo(ball.position());
  }

  /** Whether one kick can give the ball this velocity. */
  boolean canGive(Vector velocity) {
    return velocity.minus(ball.velocity()).length() <= kickModel().strength(ballFromBody())
        && velocity.length() <= kickModel().mostSpeed();
  }

  BodyCommand give(Vector velocity) {
    return kickModel().kick(self, ball, velocity);
  }
}
