package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.pitch.Mark;
import java.util.Optional;
import java.util.OptionalDouble;

/** The rounding in a disc's sight, done and undone. */
public final class Quantisation {
  private static final double UNIFORM = 1 / Math.sqrt(12);
  private static final double DEGREE = Math.toRadians(1);
  private static final double RADIAL_STEP = 0.02;
  private static final double TANGENTIAL_STEP = DEGREE / 10;
  private static final double ANGLE_SIGMA = DEGREE * UNIFORM;

  /** With normal noise a change of distance is rounded to this many metres, however far off. */
  private static final double GAUSSIAN_RADIAL_STEP = 0.01;

  /** The error of the player's own velocity, in metres a cycle. */
  private static final double OWN_SPEED_SIGMA = 0.004;

  private final DistanceDecoder marks;
  private final DistanceDecoder movers;
  private final double cycle;

  /** A player may ask the server for normal noise in place of rounding. */
  public Quantisation(Disc disc, boolean gaussian) {
    marks =
        new DistanceDecoder(
            disc.figure("quantize-step-l"), disc.figure("land-dist-noise-rate"), gaussian);
    movers =
        new DistanceDecoder(disc.figure("quantize-step"), disc.figure("dist-noise-rate"), gaussian);
    cycle = disc.build().cycle();
  }

  /** What is reported of a mark, or of a ball or player too far off to show how it moves. */
  public SeenObject glimpse(RobotPoint fromFace, boolean mark) {
    double distance = (mark ? marks : movers).round(fromFace.range());
    return new SeenObject(
        distance, round(fromFace.bearing(), DEGREE), Optional.empty(), OptionalDouble.empty());
  }

  /**
   * What is reported of a ball or player near by.
   *
   * @param velocity less the player's own, in metres a cycle and in the frame of the face
   */
  public SeenObject glimpse(RobotPoint fromFace, Vector velocity, OptionalDouble heading) {
    SeenObject plain = glimpse(fromFace, false);
    Vector inverse = fromFace.vector().times(1 / Math.max(1e-9, Scalars.square(fromFace.range())));
    SeenObject.Change change =
        new SeenObject.Change(
            plain.distance() * round(inverse.dot(velocity), RADIAL_STEP),
            round(inverse.cross(velocity), TANGENTIAL_STEP));
    return new SeenObject(
        plain.distance(),
        plain.direction(),
        Optional.of(change),
        heading.stream().map(angle -> round(angle, DEGREE)).findAny());
  }

  private static double round(double value, double step) {
    return step * Math.rint(value / step);
  }

  /** The sighting of a mark, for a player whose focus point lies so from its face. */
  public Sighting mark(Mark mark, SeenObject glimpse, Odometry body, RobotPoint focus) {
    double bearing = body.headYaw() + glimpse.direction();
    DistanceDecoder.Range range = marks.of(glimpse, body.headYaw(), focus);
    RobotPoint at = RobotPoint.polar(range.metres(), bearing);
    return Sighting.of(mark.kind(), Identity.mark(mark.name()), at, range.error());
  }

  /** A line is reported by where the line of sight meets it, and by the angle between the two. */
  public LineSighting line(SeenObject glimpse, Odometry body) {
    DistanceDecoder.Range range = marks.rounded(glimpse.distance());
    RobotPoint met = RobotPoint.polar(range.metres(), body.headYaw());
    Vector along = Vector.polar(1, body.headYaw() + glimpse.direction());
    return new LineSighting(
        new RobotPoint(met.ahead() - along.x(), met.left() - along.y()),
        new RobotPoint(met.ahead() + along.x(), met.left() + along.y()),
        range.error().covariance(met).sigmaAlong(along.left()),
        ANGLE_SIGMA);
  }

  /** The sighting of a ball or a player. */
  public Sighting mover(
      String kind, Identity identity, SeenObject glimpse, Odometry body, RobotPoint focus) {
    double bearing = body.headYaw() + glimpse.direction();
    DistanceDecoder.Range range = movers.of(glimpse, body.headYaw(), focus);
    RobotPoint at = RobotPoint.polar(range.metres(), bearing);
    return new Sighting(
        kind,
        identity,
        at,
        0,
        range.error(),
        glimpse
            .change()
            .filter(change -> glimpse.distance() > 0)
            .map(change -> new Vector(change.distance() / glimpse.distance(), change.direction()))
            .map(rates -> motion(rates.rotated(bearing), at, range.error(), body.velocity())),
        glimpse.heading().stream().map(heading -> Angles.wrap(body.headYaw() + heading)).findAny());
  }

  /** The rates are shares of the true distance, so its error is in them too. */
  private Sighting.Motion motion(Vector rates, RobotPoint at, SightingError error, Vector own) {
    double distance = at.range();
    Vector relative = rates.times(distance);
    double radialStep = movers.gaussian() ? GAUSSIAN_RADIAL_STEP : distance * RADIAL_STEP;
    Covariance rounding =
        Covariance.oriented(
            at.vector(), radialStep * UNIFORM, distance * TANGENTIAL_STEP * UNIFORM);
    Covariance placing =
        Covariance.oriented(
            rates,
            rates.length() * error.covariance(at).sigmaAlong(at.vector()),
            relative.length() * ANGLE_SIGMA);
    Covariance spread = rounding.plus(placing).plus(Covariance.round(OWN_SPEED_SIGMA));
    return new Sighting.Motion(
        relative.times(1 / cycle).plus(own), spread.times(1 / (cycle * cycle)));
  }
}
