package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.bodies.humanoid.HumanoidSkills;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import java.util.Optional;

/**
 * Does for a robot with no kick what a kick would: it gets behind the ball and walks through it.
 */
final class WalkThroughKick {
  /**
   * It starts to push within the first angle of the wanted line, and gives up beyond the second.
   */
  private static final double IN_LINE = 0.25;

  private static final double OUT_OF_LINE = 0.7;
  private static final double BEHIND_METRES = 0.7;
  private static final double PUSH_SPEED = 0.7;

  /** Per second, on the sideways and the heading error. */
  private static final double GAIN = 2;

  private final Humanoid body;
  private final HumanoidSkills skills;
  private boolean pushing;

  WalkThroughKick(Humanoid body) {
    this.body = body;
    this.skills = new HumanoidSkills(body);
  }

  HumanoidCommand command(Intent intent, Belief belief) {
    if (!(intent.action() instanceof Action.Kick kick) || belief.ball().isEmpty()) {
      pushing = false;
      return skills.command(intent, belief);
    }
    Pose self = belief.self().pose();
    FieldPoint ball = belief.ball().get().position();
    double offLine =
        Math.max(
            Angles.apart(self.position().directionTo(ball), kick.direction()),
            Angles.apart(self.heading(), kick.direction()) / 2);
    pushing = offLine < (pushing ? OUT_OF_LINE : IN_LINE);
    Action goBehind =
        new Action.Move(
            ball.plus(Vector.polar(-BEHIND_METRES, kick.direction())), kick.direction(), 1);
    boolean near = self.position().distanceTo(ball) < 3 * BEHIND_METRES;
    Gaze gaze = near ? new Gaze(ball, intent.gaze().width()) : intent.gaze();
    HumanoidCommand walking =
        skills.command(new Intent(goBehind, gaze, intent.say(), intent.asleep()), belief);
    return pushing && near
        ? new HumanoidCommand(push(self, ball, kick.direction()), walking.look(), Optional.empty())
        : walking;
  }

  private Walk push(Pose self, FieldPoint ball, double direction) {
    double leftOfLine = self.position().to(ball).rotated(-direction).y();
    Vector velocity =
        body.gait()
            .limit(new Vector(PUSH_SPEED, GAIN * leftOfLine).rotated(direction - self.heading()));
    return new Walk(
        velocity.x(),
        velocity.y(),
        body.gait().limitTurn(GAIN * Angles.wrap(direction - self.heading())));
  }
}
