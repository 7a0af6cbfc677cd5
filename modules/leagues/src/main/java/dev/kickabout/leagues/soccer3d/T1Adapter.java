package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.Bodies;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.bodies.humanoid.HumanoidSkills;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A Booster T1 on RCSSServerMJ. It goes by its camera, joints, gyroscope and accelerometer alone,
 * and never reads the exact pose that the server sends along.
 */
final class T1Adapter implements BodyAdapter {
  private static final double MATCH_SECONDS = 600;
  private static final double MESSAGES_PER_SECOND = 10;
  private static final double HEAD_RADIANS_PER_CYCLE = 0.1;
  private static final double SHARE_OF_A_PASS = 0.95;
  private static final double PLACED_SIGMA = 0.1;

  /** The share of the camera's width in which a thing that is not seen is not there. */
  private static final double SURE_WIDTH = 0.8;

  private final Humanoid body;
  private final HumanoidSkills skills;
  private final Pitch pitch = PitchFile.builtIn("mujoco");
  private final T1Joints joints = new T1Joints();
  private final LegOdometry odometry = new LegOdometry();
  private final T1Eyes eyes = new T1Eyes(pitch.layout().goal().height());
  private final T1Kick kick = new T1Kick();
  private final Beamer beamer = Beamer.atOnce();
  private final T1Legs legs;
  private HumanoidCommand command = HumanoidCommand.REST;
  private HumanoidCommand.Look headTarget = command.look();
  private boolean left;
  private boolean placed = true;
  private String beam = "";
  private double thoughtAt = Double.NEGATIVE_INFINITY;

  T1Adapter(T1Skills motions, Optional<WalkingPolicy> gait, Humanoid body) {
    this.body = body;
    // The kick is made in stride, and says itself when it is over.
    skills = new HumanoidSkills(body.with(Map.of("kick-seconds", 0.0)));
    legs = new T1Legs(motions, gait, joints, odometry, kick);
  }

  /** With the figures that were measured from our skills. */
  static Humanoid usual() {
    return (Humanoid) Bodies.named("t1-mujoco");
  }

  @Override
  public Body body() {
    return body;
  }

  @Override
  public List<String> greeting(String team, int number) {
    return List.of("(init T1 " + team + " " + number + ")");
  }

  @Override
  public Fixture fixture(TeamPerspective perspective) {
    return new Fixture(
        pitch, MATCH_SECONDS, false, pitch.layout().circleRadius(), MESSAGES_PER_SECOND);
  }

  @Override
  public int settlingCycles() {
    return 0;
  }

  @Override
  public Optional<Feeling> sense(
      double time, SExpression message, GameState game, TeamPerspective perspective) {
    left = perspective.left();
    joints.feel(message);
    if (joints.werePlaced()) {
      placed = true;
      odometry.reset();
      eyes.reset();
      legs.reset();
    }
    odometry.update(
        WireNumbers.triple(message.get("GYR").get("rt")).times(Math.toRadians(1)),
        WireNumbers.triple(message.get("ACC").get("a")),
        joints,
        !legs.isDown());
    Optional<List<Sighting>> seen =
        eyes.see(message, joints, odometry, perspective)
            .map(all -> legs.isDown() ? List.of() : all);
    kick.watch(time, odometry.pose(), seen.orElse(List.of()));
    if (seen.isEmpty()
        || beamer.isUnderWay(time)
        || time < thoughtAt + body.build().cycle() - STEP / 2) {
      return Optional.empty();
    }
    thoughtAt = time;
    boolean carried = placed;
    placed = false;
    Optional<PoseFix> fix =
        beamer
            .takeLanding()
            .or(() -> carried ? SidelineSpots.fitting(pitch, seen.get()) : Optional.empty())
            .map(pose -> new PoseFix(pose, PLACED_SIGMA, PLACED_SIGMA));
    return Optional.of(
        new Feeling(
            odometry.take(joints.headYaw()),
            new Look(time, view(), seen.get(), List.of()),
            kick.takeTouch(),
            carried || fix.isPresent(),
            fix));
  }

  private View view() {
    View full = body.head().view(joints.headYaw(), joints.angle(1), Set.of());
    double width = legs.isDown() ? 0 : SURE_WIDTH * full.width();
    return new View(full.direction(), width, full.near(), full.far(), Set.of());
  }

  @Override
  public void obey(Decision decision, GameState game) {
    // The server turns the right team's x and heading half round, but not its y.
    beamer
        .consider(decision, game, true)
        .ifPresent(at -> beam = WireNumbers.command("beam", at.x(), left ? at.y() : -at.y(), 0));
    Belief belief = decision.belief();
    command = skills.command(decision.intent(), belief);
    if (game.mode() == PlayMode.BEFORE_KICK_OFF) {
      command = command.stopped();
    }
    // Where the skills release a kick, they have settled for the direction that the robot can make.
    Optional<Vector> released =
        command
            .kick()
            .map(made -> Vector.polar(body.ball().speedFor(made.distance(), 0), made.direction()));
    kick.want(
        released
            .or(() -> wish(decision.intent().action(), belief.self().pose().heading()))
            .map(velocity -> allowingForCurve(velocity, belief)),
        odometry.pose(),
        belief.ball().map(ball -> ball.velocity().length()).orElse(0.0));
  }

  /** A shot is to be on its line at the goal, and any other ball shortly before it stops. */
  private Vector allowingForCurve(Vector velocity, Belief belief) {
    double heading = belief.self().pose().heading();
    double direction = heading + velocity.direction();
    double range = body.ball().range(velocity.length());
    FieldPoint from = belief.ball().map(Ball::position).orElse(belief.self().position());
    double share =
        new Segment(from, from.plus(Vector.polar(range, direction)))
            .crossing(pitch.goalOf(Team.THEIRS))
            .map(at -> from.distanceTo(at) / range)
            .orElse(SHARE_OF_A_PASS);
    return Vector.polar(velocity.length(), BallCurve.launchFor(direction, share) - heading);
  }

  /** The velocity that an action is to give the ball, in the robot's frame. */
  private Optional<Vector> wish(Action action, double heading) {
    if (action instanceof Action.Kick made) {
      return Optional.of(Vector.polar(made.speed(), made.direction() - heading));
    }
    return action instanceof Action.Tackle tackle
        ? Optional.of(Vector.polar(body.build().kickSpeed() / 2, tackle.direction() - heading))
        : Optional.empty();
  }

  @Override
  public String commands() {
    HumanoidCommand.Look wanted =
        kick.target(odometry.pose())
            .map(
                target ->
                    new HumanoidCommand.Look(target.ball().bearing() / 2, body.head().lowest()))
            .orElse(command.look());
    headTarget =
        legs.isDown()
            ? HumanoidCommand.REST.look()
            : new HumanoidCommand.Look(
                toward(headTarget.yaw(), wanted.yaw()), toward(headTarget.pitch(), wanted.pitch()));
    String once = beam;
    beam = "";
    return once + legs.step(command.walk()).looking(headTarget).commands();
  }

  /** A head that is flung round would shake the walk. */
  private static double toward(double angle, double wanted) {
    return angle + Scalars.clamp(wanted - angle, -HEAD_RADIANS_PER_CYCLE, HEAD_RADIANS_PER_CYCLE);
  }

  @Override
  public boolean kicks() {
    return kick.hasLegs();
  }

  @Override
  public String say(String text) {
    return "(SPK say 100 " + text + ")";
  }

  @Override
  public void close() {
    legs.close();
  }
}
