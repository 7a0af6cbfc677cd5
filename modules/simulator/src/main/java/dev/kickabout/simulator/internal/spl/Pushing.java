package dev.kickabout.simulator.internal.spl;

import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Watches for a robot that keeps walking into an opponent. */
final class Pushing {
  /** A push is forceful once the robot would have walked this far had nobody been there. */
  private static final double FORCEFUL_METRES = 0.3;

  /** Contact further round than the angle with this cosine is with a shoulder. */
  private static final double HEAD_ON = 0.7;

  private static final double CONTACT = 0.005;

  private final Arena arena;
  private final Pitch pitch;
  private final Build build;
  private final double[] pushed;

  /** One robot has pushed another. */
  record Push(Actor offender, Actor victim) {}

  Pushing(Arena arena, Pitch pitch, Build build) {
    this.arena = arena;
    this.pitch = pitch;
    this.build = build;
    this.pushed = new double[arena.actors().size()];
  }

  /** The push that has become forceful in a step; of two who walk into each other, the faster's. */
  Optional<Push> watch(double seconds) {
    Push worst = null;
    double most = FORCEFUL_METRES;
    for (Actor actor : arena.actors()) {
      Actor victim = victimOf(actor);
      double metres =
          victim == null ? -build.topSpeed() * seconds / 2 : actor.velocity().length() * seconds;
      pushed[actor.index()] = Math.max(0, pushed[actor.index()] + metres);
      if (victim != null && pushed[actor.index()] > most) {
        most = pushed[actor.index()];
        worst = new Push(actor, victim);
      }
    }
    if (worst != null) {
      pushed[worst.offender().index()] = 0;
      pushed[worst.victim().index()] = 0;
    }
    return Optional.ofNullable(worst);
  }

  private @Nullable Actor victimOf(Actor actor) {
    for (Actor other : arena.team(actor.team().other())) {
      Vector toOther = actor.position().to(other.position());
      if (toOther.length() < 2 * build.radius() + CONTACT
          && actor.velocity().dot(toOther.withLength(1)) > HEAD_ON * actor.velocity().length()
          && !isExcused(actor)) {
        return other;
      }
    }
    return null;
  }

  /** A robot with the ball at its feet, and a keeper who chases the ball in its own area. */
  private boolean isExcused(Actor actor) {
    FieldPoint ball = arena.ball().position();
    return actor.position().distanceTo(ball) < 2 * build.radius()
        || (actor.number() == 1
            && pitch.inPenaltyArea(actor.team(), actor.position(), 0)
            && pitch.inPenaltyArea(actor.team(), ball, 0));
  }
}
