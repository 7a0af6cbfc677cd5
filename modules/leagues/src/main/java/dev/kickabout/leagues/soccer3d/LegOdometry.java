package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Odometry;
import java.util.List;

/**
 * A T1's attitude and its way over the ground. The gyroscope turns it, the accelerometer and seen
 * marks level it, and the foot that it stands on carries it. Its frame is where it was last placed.
 */
final class LegOdometry {
  /**
   * The share of the way to the accelerometer's "up" that a cycle goes: on the move, and at rest.
   */
  private static final double TRUST = 0.002;

  private static final double TRUST_AT_REST = 0.08;
  private static final double RESTING_SPIN = 0.1;
  private static final double GRAVITY = 9.81;

  /** The cosine of the lean beyond which the heading and the feet say nothing. */
  private static final double UPRIGHT = 0.8;

  /** What a metre walked and a second add to the error, in metres and radians. */
  private static final double STEP_ERROR = 0.25;

  private static final double IDLE_METRES = 0.04;
  private static final double IDLE_RADIANS = 0.02;
  private static final double TURN_ERROR = 0.04;

  /** The same for a whole fall with its getting up. */
  private static final double FALL_METRES = 0.5;

  private static final double FALL_RADIANS = 0.15;
  private static final double VELOCITY_SECONDS = 0.25;

  private Attitude attitude = Attitude.LEVEL;
  private Vector3 spin = Vector3.ZERO;
  private List<Vector3> soles = List.of();
  private Pose pose = Pose.ORIGIN;
  private Pose taken = Pose.ORIGIN;
  private Vector velocity = Vector.ZERO;
  private double seconds;
  private boolean fell;

  /** The odometry's axes, in the torso's frame. */
  record Attitude(Vector3 north, Vector3 up) {
    static final Attitude LEVEL = new Attitude(Vector3.AHEAD, Vector3.UP);

    Vector3 level(Vector3 ofTorso) {
      return new Vector3(ofTorso.dot(north), ofTorso.dot(up.cross(north)), ofTorso.dot(up));
    }

    Attitude withUp(Vector3 other) {
      Vector3 unit = other.unit();
      return new Attitude(unit.cross(north).cross(unit).unit(), unit);
    }
  }

  void reset() {
    attitude = Attitude.LEVEL;
    spin = Vector3.ZERO;
    soles = List.of();
    pose = Pose.ORIGIN;
    taken = Pose.ORIGIN;
    velocity = Vector.ZERO;
    fell = false;
  }

  /** Takes one cycle's spin in rad/s and felt acceleration. */
  void update(Vector3 spinNow, Vector3 felt, T1Joints joints, boolean onItsFeet) {
    Vector3 back = spin.plus(spinNow).times(-BodyAdapter.STEP / 2);
    spin = spinNow;
    boolean resting = !onItsFeet && isStill() && Math.abs(felt.length() - GRAVITY) < 0.5;
    Vector3 pull =
        felt.times((resting ? TRUST_AT_REST : TRUST) / Math.max(GRAVITY, felt.length() / 6));
    attitude =
        new Attitude(attitude.north().turned(back), attitude.up())
            .withUp(attitude.up().turned(back).plus(pull));
    List<Vector3> before = soles;
    soles = List.of(attitude.level(joints.sole(true)), attitude.level(joints.sole(false)));
    seconds += BodyAdapter.STEP;
    if (!onItsFeet || up().z() < UPRIGHT || before.isEmpty()) {
      fell |= !onItsFeet;
      velocity = Vector.ZERO;
      return;
    }
    int support =
        soles.get(0).z() + before.get(0).z() < soles.get(1).z() + before.get(1).z() ? 0 : 1;
    Vector step = before.get(support).plan().minus(soles.get(support).plan());
    pose = new Pose(pose.position().plus(step), attitude.level(Vector3.AHEAD).plan().direction());
    velocity =
        velocity.plus(step.minus(velocity.times(BodyAdapter.STEP)).times(1 / VELOCITY_SECONDS));
  }

  /** Tilts the vertical by a small vector of the torso's frame. */
  void tilt(Vector3 change) {
    attitude = attitude.withUp(attitude.up().plus(change));
  }

  Attitude attitude() {
    return attitude;
  }

  Vector3 up() {
    return attitude.up();
  }

  Vector3 spin() {
    return spin;
  }

  boolean isStill() {
    return spin.length() < RESTING_SPIN;
  }

  Pose pose() {
    return pose;
  }

  /** Of the torso above the ground, in metres. */
  double height() {
    return -soles.stream().mapToDouble(Vector3::z).min().orElse(0);
  }

  /** The way made since the last call. */
  Odometry take(double headYaw) {
    RobotPoint step = taken.toRobot(pose.position());
    double turn = Angles.wrap(pose.heading() - taken.heading());
    double root = Math.sqrt(seconds);
    // A fall's error is spread over the four seconds or so that it lasts.
    double ofFall = fell ? root / 2 : 0;
    taken = pose;
    seconds = 0;
    fell = false;
    return new Odometry(
        step,
        turn,
        STEP_ERROR * step.range() + IDLE_METRES * root + FALL_METRES * ofFall,
        TURN_ERROR * Math.abs(turn) + IDLE_RADIANS * root + FALL_RADIANS * ofFall,
        velocity.rotated(-pose.heading()),
        headYaw);
  }
}
