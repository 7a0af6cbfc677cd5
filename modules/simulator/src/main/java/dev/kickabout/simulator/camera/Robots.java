package dev.kickabout.simulator.camera;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.util.FastMath;

/** The figure of a NAO in its team's jersey. */
final class Robots {
  private static final int OUR_JERSEY = 0x1E50D2;
  private static final int THEIR_JERSEY = 0xD2231E;
  private static final int JOINT = 0x70747A;
  private static final double STRIDES_PER_SECOND = 2;

  private final Pose pose;
  private final List<Capsule> parts = new ArrayList<>();

  private Robots(Pose pose) {
    this.pose = pose;
  }

  static SceneObject of(Truth.TruePlayer player, double time) {
    double swing =
        Math.min(0.04, player.velocity().length() / 5)
            * FastMath.sin(2 * Math.PI * STRIDES_PER_SECOND * time + player.number());
    Robots robot = new Robots(player.pose());
    robot.addTrunk(player.team() == Team.OURS ? OUR_JERSEY : THEIR_JERSEY);
    robot.addHead(player.headYaw());
    robot.addLimbs(1, swing);
    robot.addLimbs(-1, -swing);
    return new SceneObject(Kinds.ROBOT, player.pose().position(), 0.12, robot.parts);
  }

  private void addTrunk(int jersey) {
    rod(at(0, -0.035, 0.265), at(0, 0.035, 0.265), 0.04, JOINT);
    rod(at(0, 0, 0.32), at(0, 0, 0.37), 0.058, jersey);
    rod(at(0.005, -0.035, 0.385), at(0.005, 0.035, 0.385), 0.055, jersey);
    rod(at(0, 0, 0.43), at(0, 0, 0.46), 0.02, JOINT);
  }

  private void addHead(double yaw) {
    Vector face = Vector.polar(0.046, yaw);
    Vector ear = face.left();
    rod(onHead(ear.times(0.3), 0.505), onHead(ear.times(-0.3), 0.505), 0.055, Colours.WHITE);
    rod(onHead(ear.times(0.9), 0.505), onHead(ear.times(-0.9), 0.505), 0.033, JOINT);
    for (double side : new double[] {-0.55, 0.55}) {
      Point eye = onHead(face.plus(ear.times(side)), 0.505);
      rod(eye, eye, 0.011, 0x303848);
    }
  }

  private void addLimbs(int side, double swing) {
    double leg = side * 0.05;
    Point knee = at(0.04 + swing / 2, leg, 0.15);
    rod(at(0, leg, 0.235), knee, 0.038, Colours.WHITE);
    rod(knee.plus(new Point(0, 0, -0.01)), at(swing, leg, 0.07), 0.04, Colours.WHITE);
    rod(
        at(0.04 + swing / 2, leg - 0.02, 0.15),
        at(0.04 + swing / 2, leg + 0.02, 0.15),
        0.027,
        JOINT);
    rod(at(swing, leg - 0.022, 0.045), at(swing, leg + 0.022, 0.045), 0.025, JOINT);
    rod(at(swing - 0.025, leg, 0.012), at(swing + 0.06, leg, 0.012), 0.036, Colours.WHITE);
    Point shoulder = at(0, side * 0.105, 0.405);
    Point elbow = at(-swing, side * 0.125, 0.31);
    Point hand = at(0.03 - swing, side * 0.12, 0.22);
    rod(shoulder, shoulder, 0.038, Colours.WHITE);
    rod(shoulder, elbow, 0.022, JOINT);
    rod(elbow.plus(new Point(0, 0, -0.015)), hand, 0.028, Colours.WHITE);
  }

  private void rod(Point from, Point to, double radius, int colour) {
    parts.add(Capsule.rod(from, to, radius, colour));
  }

  private Point onHead(Vector offset, double height) {
    return at(offset.x(), offset.y(), height);
  }

  private Point at(double ahead, double left, double height) {
    return Point.above(pose.toField(new RobotPoint(ahead, left)), height);
  }
}
