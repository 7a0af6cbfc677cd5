package dev.kickabout.bodies.disc;

import dev.kickabout.bodies.ball.DraggedBall;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.body.Controls;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.body.Traits;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/** The forward model of a player of the 2D league. */
public final class Disc implements Body {
  public static final String NAME = "disc";

  private static final List<Double> VIEW_WIDTHS = List.of(Math.PI / 3, 2 * Math.PI / 3, Math.PI);
  private static final double SIGHT_RANGE = 125;
  private static final double FELT_WITHIN = 3;
  private static final double KICK_SIGMA = 0.025;
  private static final double STANCE_GAP = 0.2;
  private static final Traits TRAITS = new Traits(Math.PI, 0.78, 0, true, true, true, true);

  /** A player slower than this, in metres a cycle, may face anywhere. */
  private static final double RUNNING = 0.1;

  /** The bearing that a player of unknown heading is taken to have to turn through. */
  private static final double UNKNOWN_BEARING = 0.6;

  private final DiscFigures figures;
  private final ReachModel reachModel;
  private final KickModel kickModel;
  private final CatchModel catchModel;
  private final Build build;
  private final Eyes eyes;
  private final BallModel ball;

  /** The league's default player type. */
  public Disc() {
    this(DiscFigures.STANDARD);
  }

  private Disc(DiscFigures figures) {
    this.figures = figures;
    double cycle = figures.get("simulator-step") / 1000;
    reachModel = new ReachModel(new DashModel(figures, figures.get("effort-max")));
    kickModel = new KickModel(figures);
    catchModel = new CatchModel(figures);
    build =
        new Build(
            cycle,
            0,
            figures.get("player-size"),
            reachModel.legs().topSpeed() / cycle,
            kickModel.reach(),
            catchModel.reach(),
            kickModel.mostSpeed() / cycle,
            KICK_SIGMA,
            0);
    eyes = new Eyes(VIEW_WIDTHS, Math.PI / 2, Math.PI / cycle, SIGHT_RANGE);
    double decay = figures.get("ball-decay");
    ball =
        new DraggedBall(
            figures.get("ball-size"),
            -cycle / FastMath.log(decay),
            cycle / (1 - decay),
            figures.get("ball-rand") * KickModel.NOISE_SIGMA / Math.sqrt(cycle));
  }

  /** Whether this body has such a figure, and can work with this value of it. */
  public boolean takes(String figure, double value) {
    return figures().containsKey(figure) && DiscFigures.allows(figure, value);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<String, Double> figures() {
    return figures.asMap();
  }

  @Override
  public Disc with(Map<String, Double> changes) {
    return changes.isEmpty() ? this : new Disc(figures.with(changes));
  }

  @Override
  public Build build() {
    return build;
  }

  @Override
  public Optional<Controls> controls() {
    return Optional.of(new DiscControls(this));
  }

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Eyes eyes() {
    return eyes;
  }

  @Override
  public BallModel ball() {
    return ball;
  }

  @Override
  public double secondsToReach(Mover from, FieldPoint to, double within) {
    Vector velocity = from.velocity().times(build.cycle());
    double heading;
    if (from.heading().isPresent()) {
      heading = from.heading().getAsDouble();
    } else if (velocity.length() > RUNNING) {
      heading = velocity.direction();
    } else {
      heading = from.position().directionTo(to) + UNKNOWN_BEARING;
    }
    return build.cycle()
        * reachModel.cyclesTo(new DiscState(from.position(), velocity, heading), to, within);
  }

  /** A disc kicks in any direction, so it needs no time to line up. */
  @Override
  public double secondsToKick(Mover from, FieldPoint ball, double direction) {
    return secondsToReach(from, ball, kickModel.reach()) + build.cycle();
  }

  @Override
  public Pose stance(FieldPoint ball, double direction) {
    return new Pose(
        ball.plus(Vector.polar(-kickModel.contact() - STANCE_GAP, direction)), direction);
  }

  @Override
  public boolean canKick(Pose self, FieldPoint ball) {
    return self.position().distanceTo(ball) <= kickModel.reach();
  }

  @Override
  public double speedAtOnce(Pose self, FieldPoint ball, Vector ballVelocity, double direction) {
    Vector velocity = ballVelocity.times(build.cycle());
    double fastest = kickModel.fastest(self.toRobot(ball), velocity, Vector.polar(1, direction));
    return Math.max(0, fastest) / build.cycle();
  }

  @Override
  public double feltWithin() {
    return FELT_WITHIN;
  }

  @Override
  public double momentumShare() {
    return reachModel.legs().decay();
  }

  @Override
  public double tackleChance(Pose self, FieldPoint ball) {
    return kickModel.tackleChance(self.toRobot(ball), false);
  }

  /** How far to its side, in metres, a keeper stops a shot that takes four cycles. */
  public double goalCover() {
    ReachModel sprint = sprint(figure("effort-max"));
    return sprint.range(0, 0, 3) + (hands().reach() + hands().stretch()) / 2;
  }

  double figure(String name) {
    return figures.get(name);
  }

  /** The running model at an effort, which falls below its best when stamina runs out. */
  ReachModel sprint(double effort) {
    return Math.abs(effort - figures.get("effort-max")) < 1e-3
        ? reachModel
        : new ReachModel(new DashModel(figures, effort));
  }

  KickModel feet() {
    return kickModel;
  }

  CatchModel hands() {
    return catchModel;
  }

  DiscState runner(Self self) {
    return new DiscState(
        self.position(), self.velocity().times(build.cycle()), self.pose().heading());
  }

  BallState roll(Ball believed) {
    return new BallState(
        believed.position(), believed.velocity().times(build.cycle()), figures.get("ball-decay"));
  }

  @Override
  public Action.Kick inOneTouch(Action.Kick kick) {
    return BallPlay.atOnce(kick);
  }
}
