package dev.kickabout.game.body;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.Map;
import java.util.Optional;

/**
 * A forward model: what this kind of player can do, and how soon. It holds no state.
 *
 * <p>A new body needs only a name, a build, eyes and a ball: it then walks straight at its top
 * speed, and kicks from behind the ball. Scenes and recordings find it as a {@link
 * java.util.ServiceLoader} service.
 */
public interface Body {
  /** The word by which scenes choose this body and playbooks override parameters for it. */
  String name();

  /** The numbers that make this body; {@code with} of them makes it again. */
  default Map<String, Double> figures() {
    return Map.of();
  }

  /**
   * The same kind of body with some figures changed.
   *
   * @throws FigureException if it has no such figure, or cannot work with the value
   */
  default Body with(Map<String, Double> figures) {
    if (!figures.isEmpty()) {
      throw new FigureException(figures.keySet().iterator().next(), "is no figure of this body");
    }
    return this;
  }

  Build build();

  Eyes eyes();

  BallModel ball();

  default Traits traits() {
    return Traits.walker(Math.PI / 4, 0);
  }

  /** How soon a player with this body can be within a distance of a spot, latency left out. */
  default double secondsToReach(Mover from, FieldPoint to, double within) {
    return Math.max(0, from.position().distanceTo(to) - within) / build().topSpeed();
  }

  /** How soon it can get to a resting ball, line up and send it off in a direction. */
  default double secondsToKick(Mover from, FieldPoint ball, double direction) {
    return secondsToReach(from, stance(ball, direction).position(), 0);
  }

  /** Where to stand to kick a ball in a direction. */
  default Pose stance(FieldPoint ball, double direction) {
    return new Pose(ball.plus(Vector.polar(-0.75 * build().reach(), direction)), direction);
  }

  /** How far it draws away from a ball that it has reached, in order to line up. */
  default double lineUpMetres() {
    return 0;
  }

  /** Whether the ball can be played from here, in some direction. */
  default boolean canKick(Pose self, FieldPoint ball) {
    return self.position().distanceTo(ball) <= build().reach();
  }

  /**
   * The greatest speed at which one touch sends a ball within reach in a direction. A harder kick
   * needs a touch to set it up, which takes a cycle.
   */
  default double speedAtOnce(Pose self, FieldPoint ball, Vector ballVelocity, double direction) {
    return build().kickSpeed();
  }

  /** Ball and players within this many metres are in every picture, wherever the head points. */
  default double feltWithin() {
    return 0;
  }

  /**
   * The share of a runner's pace that is left as its velocity at the end of a cycle, which is the
   * velocity that others see.
   */
  default double momentumShare() {
    return 1;
  }

  /** The chance that a tackle from here wins the ball; 0 for a body that cannot tackle. */
  default double tackleChance(Pose self, FieldPoint ball) {
    return 0;
  }

  /** The nearest kick to this one that the body makes with no touch to set it up or carry it on. */
  default Action.Kick inOneTouch(Action.Kick kick) {
    return kick;
  }

  /** Absent for a body that takes only intents. */
  default Optional<Controls> controls() {
    return Optional.empty();
  }
}
