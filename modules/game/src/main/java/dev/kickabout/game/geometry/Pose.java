package dev.kickabout.game.geometry;

/** Where a body stands and faces: the bridge between the robot's frame and R. */
public record Pose(FieldPoint position, double heading) {
  public static final Pose ORIGIN = new Pose(FieldPoint.ORIGIN, 0);

  public FieldPoint toField(RobotPoint seen) {
    return position.plus(seen.vector().rotated(heading));
  }

  public RobotPoint toRobot(FieldPoint point) {
    Vector seen = position.to(point).rotated(-heading);
    return new RobotPoint(seen.x(), seen.y());
  }

  /** The pose after a step, given in this pose's frame, and a turn. */
  public Pose moved(RobotPoint step, double turn) {
    return new Pose(toField(step), Angles.wrap(heading + turn));
  }

  /** The same pose as the other team names it. */
  public Pose mirrored() {
    return new Pose(position.mirrored(), Angles.wrap(heading + Math.PI));
  }
}
