package dev.kickabout.bodies.disc;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/**
 * One disc and the ball on an empty pitch, with the server's noise and collisions. The player is
 * told the truth, so that a failure is the skill's and not the senses'.
 */
final class Drill {
  static final Disc DISC = new Disc();
  static final Pitch PITCH = PitchFile.builtIn("soccer-2d");

  private static final SenseBody FRESH =
      new SenseBody(0, 0, 0, new SenseBody.Stamina(8000, 1, 130_600), SenseBody.Bump.NONE, false);

  private final DiscMechanics mechanics;
  private final DiscSkills skills = new DiscSkills(PITCH, true);
  private final List<OtherPlayer> others = new ArrayList<>();
  private GameState game = GameState.FREE_PLAY;
  private DiscState self;
  private BallState ball;
  private int cycles;
  private int collisions;

  Drill(long seed, DiscState self, FieldPoint ball, Vector velocity) {
    mechanics = new DiscMechanics(DISC, new SplittableRandom(seed));
    this.self = self;
    this.ball = new BallState(ball, velocity, 0.94);
  }

  static DiscState standing(double x, double y, double heading) {
    return new DiscState(new FieldPoint(x, y), Vector.ZERO, heading);
  }

  Drill with(Team team, FieldPoint at) {
    Mover still = new Mover(at, Vector.ZERO, OptionalDouble.empty());
    others.add(new OtherPlayer(team, 5, false, still, Covariance.ZERO, 0));
    return this;
  }

  void call(PlayMode mode, Team taker) {
    game = new GameState(mode, taker, 0, 0, 0);
  }

  /** Plays one cycle. */
  BodyCommand act(Action action) {
    Intent intent = new Intent(action, new Gaze(ball.position(), 1), Optional.empty(), Set.of());
    RefereeConstraints rules = new RefereeConstraints(game, false, false, 300);
    BodyCommand command = skills.orders(DISC, FRESH, rules, intent, belief()).command();
    RobotPoint lie = self.pose().toRobot(ball.position());
    Vector push = mechanics.strike(command, lie, ball.velocity().length()).orElse(Vector.ZERO);
    DiscMechanics.Advance roll = mechanics.roll(ball.velocity(), push.rotated(self.heading()));
    ball = new BallState(ball.position().plus(roll.step()), roll.velocity(), ball.decay());
    DiscMechanics.Advance run = mechanics.run(command, self.velocity(), self.heading(), 1);
    self =
        new DiscState(
            self.position().plus(run.step()), run.velocity(), self.heading() + run.turn());
    if (gap() < DISC.feet().contact()) {
      collisions++;
      FieldPoint apart = self.position().toward(ball.position(), DISC.feet().contact());
      ball = new BallState(apart, ball.velocity().times(-0.1), ball.decay());
    }
    cycles++;
    return command;
  }

  Belief belief() {
    return new Belief(
        cycles / 10.0,
        new Self(self.pose(), self.velocity().times(10), 0, Covariance.ZERO, 0, false),
        Optional.of(new Ball(ball.position(), ball.velocity().times(10), 0, Covariance.ZERO, 0)),
        others,
        List.of(),
        Optional.of(PITCH),
        Pose.ORIGIN,
        0);
  }

  /** Plays until something holds, and tells whether it did in time. */
  boolean until(Action action, Predicate<Drill> done, int mostCycles) {
    while (!done.test(this) && cycles < mostCycles) {
      act(action);
    }
    return done.test(this);
  }

  boolean hasBall() {
    return gap() <= DISC.feet().reach();
  }

  double gap() {
    return self.position().distanceTo(ball.position());
  }

  DiscState self() {
    return self;
  }

  BallState ball() {
    return ball;
  }

  int cycles() {
    return cycles;
  }

  int collisions() {
    return collisions;
  }
}
