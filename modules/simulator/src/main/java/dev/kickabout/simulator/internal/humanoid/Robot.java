package dev.kickabout.simulator.internal.humanoid;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.bodies.humanoid.HumanoidReckoning;
import dev.kickabout.bodies.humanoid.HumanoidSkills;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.truth.Event;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.GameBall;
import dev.kickabout.simulator.internal.scene.Noise;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** One humanoid: its skills and dead reckoning, and the legs, neck and foot that obey them. */
final class Robot {
  private static final double ACCELERATION = 1.5;
  private static final double PLACED_METRES = 0.05;
  private static final double PLACED_RADIANS = 0.05;

  private final Arena arena;
  private final Actor actor;
  private final Humanoid body;
  private final Noise noise;
  private final HumanoidVision vision;
  private final RandomGenerator random;
  private final HumanoidSkills skills;
  private final HumanoidReckoning reckoning;
  private final StepCounter counter;
  private final Deque<HumanoidCommand> underWay = new ArrayDeque<>();
  private HumanoidCommand sent = HumanoidCommand.REST;
  private HumanoidCommand command = HumanoidCommand.REST;
  private Set<String> asleep = Set.of();
  private Pose stepBegan;

  Robot(
      Arena arena,
      Actor actor,
      Humanoid body,
      Noise noise,
      HumanoidVision vision,
      RandomGenerator random) {
    this.arena = arena;
    this.actor = actor;
    this.body = body;
    this.noise = noise;
    this.vision = vision;
    this.random = random;
    this.skills = new HumanoidSkills(body);
    this.reckoning =
        new HumanoidReckoning(
            body.with(
                Map.of(
                    "odometry-error",
                    noise.odometry(),
                    "kick-error-degrees",
                    Math.toDegrees(noise.kick()))));
    this.counter = new StepCounter(noise.odometry(), random);
    this.stepBegan = actor.pose();
    long delay = Math.round(body.build().latency() / body.build().cycle());
    underWay.addAll(Collections.nCopies((int) delay, HumanoidCommand.REST));
  }

  Percept sense(GameState game, List<Message> heard) {
    return new Percept(
        arena.time(),
        reckoning.odometry(arena.time(), counter.read(), actor.headYaw()),
        Optional.of(vision.look(actor, asleep)),
        reckoning.takeTouch(),
        heard,
        game,
        new Condition(1, actor.penalised(), actor.carried(), Map.of()),
        actor.fix(PLACED_METRES, PLACED_RADIANS));
  }

  void decide(Decision decision) {
    asleep = decision.intent().asleep();
    sent =
        actor.penalised()
            ? HumanoidCommand.REST
            : skills.command(decision.intent(), decision.belief());
    reckoning.sent(sent, decision.belief());
  }

  void beginCycle() {
    underWay.add(sent);
    sent = new HumanoidCommand(sent.walk(), sent.look(), Optional.empty());
    command = underWay.remove();
    command.kick().ifPresent(this::kick);
    double most = body.eyes().neckSpeed() * body.build().cycle();
    actor.setHead(
        Scalars.clamp(command.look().yaw(), actor.headYaw() - most, actor.headYaw() + most),
        Scalars.clamp(command.look().pitch(), actor.headPitch() - most, actor.headPitch() + most));
  }

  private void kick(HumanoidCommand.Kick kick) {
    GameBall ball = arena.ball();
    if (!ball.present() || !body.canKick(actor.pose(), ball.position())) {
      return;
    }
    double strength = 1 + HumanoidReckoning.KICK_SPEED_ERROR * random.nextGaussian();
    double direction = actor.heading() + kick.direction() + noise.kick() * random.nextGaussian();
    ball.setVelocity(Vector.polar(body.ball().speedFor(kick.distance(), 0) * strength, direction));
    arena.touch(actor);
    arena.report(Event.Type.KICK, actor, "");
  }

  void walk(double seconds) {
    stepBegan = actor.pose();
    HumanoidCommand.Walk walk = actor.penalised() ? HumanoidCommand.Walk.STILL : command.walk();
    Vector wanted = body.gait().limit(walk.velocity()).rotated(actor.heading());
    actor.setVelocity(
        actor.velocity().plus(wanted.minus(actor.velocity()).limitedTo(ACCELERATION * seconds)));
    actor.setPosition(actor.position().plus(actor.velocity().times(seconds)));
    actor.setHeading(actor.heading() + body.gait().limitTurn(walk.turn()) * seconds);
  }

  void countStep() {
    counter.add(stepBegan, actor.pose());
  }
}
