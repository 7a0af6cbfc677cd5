package dev.kickabout.bodies.internal.disc;

import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;

/**
 * A player, the ball and the opponents round it, in one cycle: what the skills on the ball share.
 *
 * @param sprint the running that its stamina allows
 */
record Duel(
    Disc disc,
    Sprint sprint,
    Runner self,
    Roll ball,
    Rivals rivals,
    List<OtherPlayer> players,
    Pitch pitch) {
  Feet feet() {
    return disc.feet();
  }

  Legs legs() {
    return sprint.legs();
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
    return velocity.minus(ball.velocity()).length() <= feet().strength(ballFromBody())
        && velocity.length() <= feet().mostSpeed();
  }

  Command give(Vector velocity) {
    return feet().kick(self, ball, velocity);
  }
}
