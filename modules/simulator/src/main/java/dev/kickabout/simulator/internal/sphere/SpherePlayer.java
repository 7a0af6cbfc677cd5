package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.bodies.sphere.SphereCommand;
import dev.kickabout.bodies.sphere.SphereReckoning;
import dev.kickabout.bodies.sphere.SphereSkills;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One sphere: its skills and dead reckoning, and the delay between a percept and its answer. */
final class SpherePlayer {
  /** The league tells a sphere its pan and its battery in one percept of this many. */
  private static final int STATE_EVERY = 10;

  private final Arena arena;
  private final Actor actor;
  private final PolarVision vision;
  private final Effectors effectors;
  private final SphereSkills skills;
  private final SphereReckoning reckoning;
  private @Nullable SphereCommand sent;
  private @Nullable SphereCommand due;
  private Set<String> asleep = Set.of();
  private double battery = 1;
  private long percepts;

  SpherePlayer(Arena arena, Actor actor, Sphere body, PolarVision vision, Effectors effectors) {
    this.arena = arena;
    this.actor = actor;
    this.vision = vision;
    this.effectors = effectors;
    this.skills = new SphereSkills(body);
    this.reckoning = new SphereReckoning(body);
  }

  Percept sense(GameState game, List<Message> heard) {
    OptionalDouble pan = OptionalDouble.empty();
    if (percepts++ % STATE_EVERY == 0) {
      pan = OptionalDouble.of(Math.toRadians(Math.rint(Math.toDegrees(actor.headYaw()))));
      battery = effectors.battery();
    }
    if (actor.carried()) {
      reckoning.stopped();
    }
    Odometry odometry = reckoning.odometry(arena.time(), pan);
    return new Percept(
        arena.time(),
        odometry,
        Optional.of(vision.look(odometry.headYaw(), asleep)),
        reckoning.takeTouch(),
        heard,
        game,
        new Condition(battery, false, actor.carried(), Map.of()),
        Optional.empty());
  }

  void decide(Decision decision) {
    asleep = decision.intent().asleep();
    sent = skills.command(decision.intent(), decision.belief());
    reckoning.sent(arena.time(), sent);
  }

  void beginCycle() {
    if (due != null) {
      effectors.obey(due);
    }
    due = sent;
    sent = null;
  }

  void roll(double seconds) {
    effectors.roll(seconds);
  }
}
