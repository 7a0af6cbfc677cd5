package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Contacts;
import dev.kickabout.simulator.internal.arena.Physics;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Spheres that push each other and the ball, between the goals and walls of a pitch. */
public final class SpherePhysics implements Physics {
  static final double RADIUS = 0.22;

  /** The distance along the ground at which a player touches a ball that lies on it. */
  static final double TOUCHING = 2 * Math.sqrt(RADIUS * SphereBall.RADIUS);

  /** No player is faster than this, even after a collision. */
  static final double FASTEST = 2.5;

  private static final double STEP = 0.01;

  private final Arena arena;
  private final double cycle;
  private final SphereBall flight;
  private final RandomGenerator random;
  private final List<SpherePlayer> agents = new ArrayList<>();
  private final List<Runnable> closeCalls = new ArrayList<>();
  private List<Truth.TrueThing> furnished = List.of();
  private List<RoundedBox> solids = List.of();
  private int placings;

  /**
   * Sets the spheres up.
   *
   * @param marks what can be seen of the pitch, in the arena's frame
   */
  public SpherePhysics(Arena arena, Sphere body, List<Mark> marks, SplittableRandom random) {
    this.arena = arena;
    this.cycle = body.build().cycle();
    this.random = random.split();
    this.flight = new SphereBall(arena, random.nextDouble(0.41, 0.45));
    for (Actor actor : arena.actors()) {
      PolarVision vision = new PolarVision(arena, actor, marks, random.split());
      Effectors effectors = new Effectors(arena, actor, flight, random.split());
      agents.add(new SpherePlayer(arena, actor, body, vision, effectors));
    }
  }

  static double restitution(double closingSpeed) {
    return closingSpeed > 2 ? 0.8 : 0;
  }

  @Override
  public int stepsPerCycle() {
    return (int) Math.round(cycle / STEP);
  }

  @Override
  public Percept sense(Actor actor, GameState game, List<Message> heard) {
    return agents.get(actor.index()).sense(game, heard);
  }

  @Override
  public void act(Actor actor, Decision decision) {
    agents.get(actor.index()).decide(decision);
  }

  /** A later kick replaces an earlier one, so the order is left to chance. */
  @Override
  public void beginCycle() {
    boolean backward = random.nextBoolean();
    for (int i = 0; i < agents.size(); i++) {
      agents.get(backward ? agents.size() - 1 - i : i).beginCycle();
    }
    if (furnished != arena.things()) {
      furnished = arena.things();
      solids =
          Stream.concat(
                  furnished.stream().map(RoundedBox::of),
                  arena.pitch().map(RoundedBox::goalsOf).orElse(List.of()).stream())
              .toList();
    }
    findCloseCalls();
  }

  /** Lists the few contacts that could come about in this cycle, so that steps check no others. */
  private void findCloseCalls() {
    placings = arena.ball().placings();
    flight.lookRound(cycle, solids);
    closeCalls.clear();
    double reach = RADIUS + FASTEST * cycle;
    List<Actor> actors = arena.actors();
    for (Actor actor : actors) {
      for (int i = actor.index() + 1; i < actors.size(); i++) {
        Actor other = actors.get(i);
        if (actor.position().distanceTo(other.position()) < 2 * reach) {
          closeCalls.add(() -> collide(actor, other));
        }
      }
      for (RoundedBox solid : solids) {
        if (solid.bottom() == 0 && solid.distanceTo(actor.position()) < reach) {
          closeCalls.add(
              () -> stopAt(actor, solid.nearestTo(actor.position()), RADIUS + solid.padding()));
        }
      }
      arena
          .pitch()
          .filter(pitch -> !pitch.contains(actor.position(), reach - pitch.layout().border()))
          .ifPresent(pitch -> closeCalls.add(() -> keepWithinWalls(actor, pitch)));
    }
  }

  @Override
  public void step(double seconds) {
    if (placings != arena.ball().placings()) {
      findCloseCalls();
    }
    for (SpherePlayer agent : agents) {
      agent.roll(seconds);
    }
    closeCalls.forEach(Runnable::run);
    if (arena.ball().present()) {
      flight.step(seconds);
    }
  }

  private static void collide(Actor one, Actor other) {
    if (Contacts.part(one, other, 2 * RADIUS)) {
      Vector normal = one.position().to(other.position()).withLength(1);
      double closing = Math.max(0, one.velocity().minus(other.velocity()).dot(normal));
      Vector change = normal.times((1 + restitution(closing)) * closing / 2);
      one.setVelocity(one.velocity().minus(change));
      other.setVelocity(other.velocity().plus(change));
    }
  }

  private static void stopAt(Actor actor, FieldPoint centre, double distance) {
    FieldPoint before = actor.position();
    Contacts.keepOff(actor, centre, distance);
    loseSpeed(actor, before);
  }

  private static void keepWithinWalls(Actor actor, Pitch pitch) {
    FieldPoint before = actor.position();
    actor.setPosition(pitch.confine(before, RADIUS - pitch.layout().border()));
    loseSpeed(actor, before);
  }

  private static void loseSpeed(Actor actor, FieldPoint pushedFrom) {
    if (!pushedFrom.equals(actor.position())) {
      Vector normal = pushedFrom.to(actor.position()).withLength(1);
      actor.setVelocity(
          actor.velocity().minus(normal.times(Math.min(0, actor.velocity().dot(normal)))));
    }
  }
}
