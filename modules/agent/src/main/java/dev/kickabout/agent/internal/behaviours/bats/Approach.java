package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.pitch.Pitch;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What the three kicking behaviours share: get behind the ball, and want to kick only once there.
 */
final class Approach {

  private Approach() {}

  /** A percentage of the pitch's length, as metres. With no pitch, two kicks stand for it. */
  static double metres(Situation situation, double percent) {
    Optional<Pitch> pitch = situation.belief().pitch();
    double length =
        pitch.isPresent()
            ? pitch.get().layout().length()
            : 2 * situation.body().ball().range(situation.body().build().kickSpeed());
    return percent * length / 100;
  }

  static Proposal toKick(
      Situation situation,
      Ball ball,
      FieldPoint target,
      double speed,
      double elevation,
      double desire) {
    BatsParameters parameters = situation.parameters(BatsParameters.class);
    Body body = situation.body();
    FieldPoint here = situation.self().position();
    FieldPoint met =
        body.ball()
            .positionAfter(
                ball.position(),
                ball.velocity(),
                here.distanceTo(ball.position()) / body.build().topSpeed());
    double direction = met.directionTo(target);
    Pose stance = body.stance(met, direction);
    Distribution behind = Distribution.normal(stance.position(), body.ball().radius());
    Proposal going =
        Proposal.go(new Proposal.Location(behind, desire, OptionalDouble.of(stance.heading()), 1));
    if (here.distanceTo(stance.position()) > parameters.kickSeconds() * body.build().topSpeed()) {
      return going;
    }
    return going.acting(
        new Action.Kick(
            direction,
            Math.min(speed, body.build().kickSpeed()),
            Math.min(elevation, body.build().kickElevation()),
            Math.toRadians(parameters.toleranceDegrees())),
        desire);
  }
}
