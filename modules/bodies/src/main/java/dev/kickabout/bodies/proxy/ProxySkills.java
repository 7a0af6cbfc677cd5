package dev.kickabout.bodies.proxy;

import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.bodies.internal.Detour;
import dev.kickabout.bodies.internal.Obstacle;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Intent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/** Turns one robot's intents into the proxy's walks and kicks. Lengths are in metres. */
public final class ProxySkills {
  private static final double ARRIVED = 0.08;
  private static final double BERTH = 0.5;

  /** Nearer to its spot than this it faces as asked; up to the second, it may back on to it. */
  private static final double SHUFFLE = 0.8;

  private static final double BACKPEDAL = 2;

  /** It cannot see whom it backs into, so it stays under the speed of a charging foul. */
  private static final double BLIND_SPEED = 0.33;

  /** A player this near to the ball is raced for it, and not walked round. */
  private static final double DUEL = 0.8;

  /** A kick at full speed topples the robot and goes wide, so it brakes unless it is raced. */
  private static final double BRAKING_SECONDS = 0.6;

  private static final double RACING_SECONDS = 0.2;

  /** The proxy's kicks jerk the ball about, so the spots that follow it do so at this rate. */
  private static final double FOLLOWING = 0.2;

  /** A ball is met where it has slowed to this, in metres a second; before that it bounces. */
  private static final double TAME = 0.5;

  /** Bumping into an opponent at 0.4 m/s is a charging foul, unless we are nearer to the ball. */
  private static final double LAWFUL_SPEED = 0.25;

  /** From full speed it takes 0.6 m to get under that limit, and arms touch at 0.35 m. */
  private static final double BUMPING = 1;

  private static final double BUMPING_ANGLE = Math.toRadians(70);

  /** We count as nearer to the ball only by this much, since the other is seen late and roughly. */
  private static final double CLEAR_LEAD = 0.15;

  /**
   * How long before a shot arrives the keeper asks for a kick, which starts once it is in reach.
   */
  private static final double SAVING_SECONDS = 0.45;

  /** A rolling ball stops sooner than a flying one, so kicks past this length are lifted. */
  private static final double LONGEST_ROLL = 5;

  /** The farthest-reaching elevation is under the bar again after this, however hard. */
  private static final double LOB = 9.5;

  private static final double FAR_ELEVATION = Math.toRadians(28);
  private static final double LOW_ELEVATION = Math.toRadians(17);
  private static final double FRESH_BALL_SECONDS = 0.7;
  private static final double FRESH_PLAYER_SECONDS = 2;

  private final ProxyNao body;
  private final WalkLimiter stride;
  private final Detour detour = new Detour();
  private @Nullable FieldPoint meeting;
  private @Nullable FieldPoint place;

  public ProxySkills(ProxyNao body) {
    this.body = body;
    this.stride = new WalkLimiter(body.legs().gait());
  }

  public Walk walk(Intent intent, Belief belief) {
    Action action = intent.action();
    if (action instanceof Action.Move move) {
      return move(belief, move.to(), move.facing());
    }
    if (action instanceof Action.Place lineUp) {
      return move(belief, lineUp.at(), 0);
    }
    return action instanceof Action.Stand || belief.ball().isEmpty()
        ? Walk.STILL
        : chase(belief, belief.ball().get(), action);
  }

  private Walk move(Belief belief, FieldPoint asked, double facing) {
    FieldPoint to = place == null ? asked : place.blend(asked, FOLLOWING / 2);
    place = to;
    meeting = null;
    Pose self = belief.self().pose();
    double distance = self.position().distanceTo(to);
    List<Obstacle> obstacles =
        Stream.concat(others(belief), belief.ball().map(Ball::position).stream())
            .map(at -> new Obstacle(at, BERTH))
            .toList();
    Vector way = detour.way(self.position(), to, obstacles);
    boolean backs = distance < BACKPEDAL && Angles.apart(way.direction(), facing) > 2;
    double keen = Math.max(0, distance - ARRIVED) / BRAKING_SECONDS;
    double speed = backs ? Math.min(keen, BLIND_SPEED) : keen;
    Vector wanted = way.rotated(-self.heading()).withLength(lawful(belief, way, speed, 0));
    return distance < SHUFFLE
        ? stride.shuffle(wanted, Angles.wrap(facing - self.heading()))
        : stride.march(
            wanted,
            Angles.wrap(wanted.direction() + (backs ? Math.PI : 0)),
            belief.self().velocity().length());
  }

  private Walk chase(Belief belief, Ball ball, Action action) {
    Pose self = belief.self().pose();
    FieldPoint met = meetingPlace(self.position(), ball);
    FieldPoint spot =
        meeting == null || self.position().distanceTo(met) < DUEL
            ? met
            : meeting.blend(met, FOLLOWING);
    meeting = spot;
    place = spot;
    double straight = self.position().directionTo(spot);
    double sent = action instanceof Action.Kick kick ? kick.direction() : straight;
    double side = Scalars.clamp(Angles.wrap(straight - sent), -ProxyNao.EASY, ProxyNao.EASY);
    FieldPoint stance = body.stance(spot, sent + side).position();
    double left = self.position().distanceTo(stance);
    List<Obstacle> obstacles =
        Stream.concat(
                players(belief)
                    .filter(
                        other ->
                            other.team() == Team.OURS || other.position().distanceTo(spot) > DUEL)
                    .map(other -> new Obstacle(other.position(), BERTH)),
                Stream.of(new Obstacle(spot, 0.9 * stance.distanceTo(spot))))
            .toList();
    Vector way = detour.way(self.position(), stance, obstacles);
    boolean raced = others(belief).anyMatch(at -> at.distanceTo(spot) < left + DUEL);
    double speed = left / (raced ? RACING_SECONDS : BRAKING_SECONDS);
    Vector wanted = way.rotated(-self.heading()).withLength(lawful(belief, way, speed, DUEL));
    return left < SHUFFLE
        ? stride.shuffle(wanted, self.toRobot(ball.position()).bearing())
        : stride.march(
            wanted,
            Angles.wrap(way.direction() - self.heading()),
            belief.self().velocity().length());
  }

  /** The nearest spot on the last, slow stretch of the ball's way. */
  private FieldPoint meetingPlace(FieldPoint self, Ball ball) {
    double range =
        body.ball().range(ball.velocity().length())
            * (1 + body.traits().loftCarryPerMetre() * ball.height());
    FieldPoint rest = ball.position().plus(ball.velocity().withLength(range));
    FieldPoint tame = rest.toward(ball.position(), Math.min(range, body.ball().range(TAME)));
    return self.distanceTo(tame) + DUEL / 2 < self.distanceTo(rest) ? tame : rest;
  }

  /** Slows down for an opponent in the way, save one that is beaten to a ball within a distance. */
  private static double lawful(Belief belief, Vector way, double speed, double duel) {
    FieldPoint self = belief.self().position();
    FieldPoint ball = belief.ball().map(Ball::position).orElse(self);
    boolean bumps =
        players(belief)
            .filter(
                other ->
                    self.distanceTo(ball)
                        >= Math.min(duel, other.position().distanceTo(ball) - CLEAR_LEAD))
            .map(
                other -> other.position().plus(other.mover().velocity().times(BRAKING_SECONDS / 2)))
            .anyMatch(
                at ->
                    self.distanceTo(at) < BUMPING
                        && Angles.apart(self.directionTo(at), way.direction()) < BUMPING_ANGLE);
    return bumps ? Math.min(speed, LAWFUL_SPEED) : speed;
  }

  private static Stream<FieldPoint> others(Belief belief) {
    return players(belief).map(OtherPlayer::position);
  }

  private static Stream<OtherPlayer> players(Belief belief) {
    return belief.players().stream().filter(player -> player.age() < FRESH_PLAYER_SECONDS);
  }

  /** The kick to ask for now, if one is wanted and the ball will be within reach when it acts. */
  public Optional<Launch> launch(Intent intent, Belief belief) {
    Optional<Ball> fresh = belief.ball().filter(ball -> ball.age() <= FRESH_BALL_SECONDS);
    if (intent.action() instanceof Action.Kick kick) {
      return fresh.flatMap(ball -> kick(kick, belief, ball));
    }
    return intent.action() instanceof Action.Catch
        ? fresh.flatMap(ball -> save(belief, ball))
        : Optional.empty();
  }

  /** It has no hands, so it kicks a shot back up the pitch. */
  private Optional<Launch> save(Belief belief, Ball ball) {
    Pose self = belief.self().pose();
    FieldPoint soon = body.ball().positionAfter(ball.position(), ball.velocity(), SAVING_SECONDS);
    return new Segment(ball.position(), soon).distanceTo(self.position()) < body.build().reach()
        ? Optional.of(new Launch(-self.heading(), Launch.HARDEST, body.build().kickElevation()))
        : Optional.empty();
  }

  private Optional<Launch> kick(Action.Kick kick, Belief belief, Ball ball) {
    double latency = body.build().latency();
    FieldPoint then = body.ball().positionAfter(ball.position(), ball.velocity(), latency);
    FieldPoint self = belief.self().position().plus(belief.self().velocity().times(latency / 2));
    // Another's kick first jerks the ball to its foot, which looks like a ball on its way here.
    if (self.distanceTo(ball.position()) > 1.5 * body.build().reach()
        || self.distanceTo(then) > body.build().reach()
        || Stream.of(ball.position(), then)
            .anyMatch(
                at -> Angles.apart(self.directionTo(at), kick.direction()) > ProxyNao.WIDEST)) {
      return Optional.empty();
    }
    double distance =
        kick.speed() < 0.99 * body.build().kickSpeed()
            ? body.ball().range(kick.speed() * FastMath.cos(kick.elevation()))
            : body.ball().range(Launch.HARDEST);
    boolean farOut =
        belief.pitch().stream()
            .allMatch(pitch -> then.distanceTo(new FieldPoint(pitch.halfLength(), 0)) > LOB);
    double least = distance < LONGEST_ROLL ? 0 : farOut ? FAR_ELEVATION : LOW_ELEVATION;
    return Optional.of(
        Launch.over(
            distance,
            Angles.wrap(kick.direction() - belief.self().pose().heading()),
            Scalars.clamp(kick.elevation(), least, body.build().kickElevation())));
  }
}
