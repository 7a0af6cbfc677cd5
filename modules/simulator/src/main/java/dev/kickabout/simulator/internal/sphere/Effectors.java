package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.bodies.sphere.SphereCommand;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.GameBall;
import java.util.random.RandomGenerator;
import org.hipparchus.util.FastMath;

/** What the server does with a sphere's commands. Forces are in newtons. */
final class Effectors {
  private static final double MOST_DRIVE = 420;
  private static final double DRIVE_SIGMA = 0.005;

  /**
   * A rolling solid sphere of 75 kg has this much inertia, and its drag torque adds to its drag.
   */
  private static final double INERTIA = 1.4 * 75;

  private static final double DRAG = 12 + 12 / (SpherePhysics.RADIUS * SpherePhysics.RADIUS);
  private static final double BATTERY_NEWTON_SECONDS = 432_000;

  private static final double KICK_REACH = SpherePhysics.RADIUS + SphereBall.RADIUS + 0.07;
  private static final double MOST_KICK = 70;
  private static final double POWER_SIGMA = 0.004;
  private static final double AZIMUTH_SIGMA = 0.02;
  private static final double STEEPEST = Math.toRadians(50);
  private static final double CATCH_REACH = SpherePhysics.RADIUS + SphereBall.RADIUS + 0.8;
  private static final double KEEPERS_ROOM = 2;

  private final Arena arena;
  private final Actor actor;
  private final SphereBall flight;
  private final RandomGenerator random;
  private Vector force = Vector.ZERO;
  private double drain;
  private double battery = 1;

  Effectors(Arena arena, Actor actor, SphereBall flight, RandomGenerator random) {
    this.arena = arena;
    this.actor = actor;
    this.flight = flight;
    this.random = random;
  }

  /** From 1 when full to 0. */
  double battery() {
    return battery;
  }

  void obey(SphereCommand command) {
    Vector drive = command.drive().limitedTo(1).rotated(actor.heading());
    force =
        new Vector(drive.x() * noisy(1, DRIVE_SIGMA), drive.y() * noisy(1, DRIVE_SIGMA))
            .times(MOST_DRIVE);
    drain = force.length() / BATTERY_NEWTON_SECONDS;
    if (command.pan() != 0) {
      double pan = Scalars.clamp(command.pan(), -Sphere.MOST_PAN, Sphere.MOST_PAN);
      actor.setHead(Angles.wrap(actor.headYaw() + noisy(pan, Sphere.PAN_SIGMA)), 0);
    }
    command.kick().ifPresent(this::kick);
    if (command.catches()) {
      arena.pitch().ifPresent(this::catchBall);
    }
    command.beam().ifPresent(spot -> arena.pitch().ifPresent(pitch -> beam(spot, pitch)));
  }

  void roll(double seconds) {
    boolean paid = battery >= drain * seconds;
    battery -= paid ? drain * seconds : 0;
    Vector pull = (paid ? force : Vector.ZERO).minus(actor.velocity().times(DRAG));
    Vector gain = pull.times(seconds / (INERTIA + DRAG * seconds / 2));
    actor.setPosition(actor.position().plus(actor.velocity().plus(gain.times(0.5)).times(seconds)));
    actor.setVelocity(actor.velocity().plus(gain));
  }

  private void kick(SphereCommand.Kick kick) {
    if (!flight.isWithin(KICK_REACH, actor)) {
      return;
    }
    double aimed = Scalars.clamp(kick.elevation(), 0, STEEPEST);
    double midway = 1 - Math.abs(2 * aimed / STEEPEST - 1);
    double elevation = noisy(aimed, Math.toRadians(0.9 + 3.6 * midway));
    double azimuth = noisy(actor.position().directionTo(arena.ball().position()), AZIMUTH_SIGMA);
    double strength = MOST_KICK * noisy(Scalars.clamp(kick.power(), 0.01, 1), POWER_SIGMA);
    flight.kick(
        Vector.polar(strength * FastMath.cos(elevation), azimuth),
        strength * FastMath.sin(elevation));
    arena.touch(actor);
    arena.report(Event.Type.KICK, actor, "");
  }

  private void catchBall(Pitch pitch) {
    GameBall ball = arena.ball();
    if (actor.number() != 1
        || !flight.isWithin(CATCH_REACH, actor)
        || !pitch.inPenaltyArea(actor.team(), ball.position(), 0)) {
      return;
    }
    ball.placeAt(actor.position().plus(new Vector(actor.attack() * KICK_REACH, 0)));
    for (Actor other : arena.actors()) {
      if (other != actor && other.position().distanceTo(ball.position()) < KEEPERS_ROOM) {
        Exclusion.sendAway(other, ball.position(), random.nextDouble(5, 7), pitch);
      }
    }
    arena.touch(actor);
    arena.report(Event.Type.CATCH, actor, "");
  }

  private void beam(FieldPoint wanted, Pitch pitch) {
    if (arena.board().mode() == PlayMode.BEFORE_KICK_OFF && !arena.board().clockRuns()) {
      FieldPoint inside = pitch.confine(wanted, SpherePhysics.RADIUS);
      FieldPoint own = new FieldPoint(Math.min(0, inside.x()), inside.y());
      actor.carryTo(new Pose(actor.team() == Team.OURS ? own : own.mirrored(), actor.heading()));
    }
  }

  private double noisy(double mean, double sigma) {
    return mean + sigma * random.nextGaussian();
  }
}
