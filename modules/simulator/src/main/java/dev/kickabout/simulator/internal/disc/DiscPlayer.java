package dev.kickabout.simulator.internal.disc;

import dev.kickabout.bodies.disc.BodyCommand;
import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.disc.DiscCommand;
import dev.kickabout.bodies.disc.DiscMechanics;
import dev.kickabout.bodies.disc.DiscReckoning;
import dev.kickabout.bodies.disc.DiscSkills;
import dev.kickabout.bodies.disc.RefereeConstraints;
import dev.kickabout.bodies.disc.SenseBody;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.simulator.internal.arena.Actor;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One disc: its stamina, its senses, and the skills that turn its decisions into orders. */
final class DiscPlayer {
  private static final double FULL = 8000;
  private static final double CAPACITY = 130_600;
  private static final double REGAIN = 45;

  /** Effort falls at or below the first level of stamina, and comes back from the second. */
  private static final double TIRED = 2400;

  private static final double RESTED = 4800;
  private static final double EFFORT_FALL = 0.005;
  private static final double EFFORT_RISE = 0.01;
  private static final double LEAST_EFFORT = 0.6;
  private static final double PLACED_SIGMA = 0.05;

  private final Actor actor;
  private final Disc body;
  private final DiscEyes eyes;
  private final DiscSkills skills;
  private final DiscReckoning reckoning = new DiscReckoning();
  private SenseBody.Stamina stamina = new SenseBody.Stamina(FULL, 1, CAPACITY);
  private SenseBody.Bump bump = SenseBody.Bump.NONE;
  private DiscCommand orders;
  private BodyCommand ran = BodyCommand.REST;
  private Optional<Belief> believed = Optional.empty();
  private GameState game = GameState.FREE_PLAY;
  private int frozenCycles;
  private int blindCycles;

  DiscPlayer(Actor actor, Disc body, DiscEyes eyes, DiscSkills skills) {
    this.actor = actor;
    this.body = body;
    this.eyes = eyes;
    this.skills = skills;
    orders =
        new DiscCommand(
            BodyCommand.REST, 0, Pose.ORIGIN, body.eyes().widths().get(1), OptionalInt.empty());
  }

  Percept sense(double time, GameState told, List<Message> heard) {
    game = told;
    SenseBody felt = felt();
    Odometry odometry = reckoning.advance(body, ran, felt);
    double narrowest = body.eyes().widths().get(0);
    double period =
        Scalars.clamp(Math.rint(orders.viewWidth() / narrowest), 1, body.eyes().widths().size());
    blindCycles = blindCycles + 1 >= period ? 0 : blindCycles + 1;
    return new Percept(
        time,
        odometry,
        blindCycles == 0 ? Optional.of(eyes.look(odometry, period * narrowest)) : Optional.empty(),
        believed.flatMap(before -> DiscReckoning.touch(body, ran, felt, before)),
        heard,
        game,
        new Condition(DiscReckoning.reserve(body, felt), false, actor.carried(), Map.of()),
        actor.fix(PLACED_SIGMA, PLACED_SIGMA));
  }

  private SenseBody felt() {
    double speed = Math.rint(100 * actor.velocity().length() * body.build().cycle()) / 100;
    double drift = Angles.wrap(actor.velocity().direction() - actor.heading());
    double rounded = Math.toRadians(Math.floor(Math.toDegrees(drift)) + 0.5);
    return new SenseBody(speed, rounded, actor.headYaw(), stamina, bump, frozenCycles > 0);
  }

  void decide(Decision decision, boolean holdsBall, double secondsLeft) {
    believed = Optional.of(decision.belief());
    RefereeConstraints rules = new RefereeConstraints(game, holdsBall, false, secondsLeft);
    orders = skills.orders(body, felt(), rules, decision.intent(), decision.belief());
  }

  /** Turns the neck, pays for the cycle's command and hands that over. */
  BodyCommand obey() {
    double neck = body.eyes().neck();
    actor.setHead(Scalars.clamp(actor.headYaw() + orders.neckTurn(), -neck, neck), 0);
    boolean able =
        frozenCycles == 0 && DiscMechanics.cost(orders.command()) <= stamina.level() + REGAIN;
    ran = able ? orders.command() : BodyCommand.REST;
    orders =
        new DiscCommand(BodyCommand.REST, 0, orders.face(), orders.viewWidth(), orders.listenTo());
    frozenCycles = Math.max(0, frozenCycles - 1);
    bump = SenseBody.Bump.NONE;
    tire(Math.max(0, stamina.level() - DiscMechanics.cost(ran)));
    return ran;
  }

  private void tire(double level) {
    double change = level <= TIRED ? -EFFORT_FALL : level >= RESTED ? EFFORT_RISE : 0;
    double regained = Math.min(Math.min(REGAIN, FULL - level), stamina.capacity());
    stamina =
        new SenseBody.Stamina(
            level + regained,
            Scalars.clamp(stamina.effort() + change, LEAST_EFFORT, 1),
            stamina.capacity() - regained);
  }

  void restore() {
    stamina = new SenseBody.Stamina(FULL, 1, CAPACITY);
  }

  /** A kick that misses is not counted, so the player knows that it did nothing. */
  void miss() {
    ran = BodyCommand.REST;
  }

  void freeze(int cycles) {
    frozenCycles = cycles;
  }

  void collide(SenseBody.Bump with) {
    bump = bump == SenseBody.Bump.BALL ? bump : with;
  }

  boolean collided() {
    return bump != SenseBody.Bump.NONE;
  }

  double effort() {
    return stamina.effort();
  }

  OptionalInt attention() {
    return orders.listenTo();
  }

  Actor actor() {
    return actor;
  }
}
