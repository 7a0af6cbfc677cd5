package dev.kickabout.vision.ground;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Pixel;
import dev.kickabout.game.camera.WidthRange;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/**
 * One detection on the ground.
 *
 * @param width of its box, in metres; 0 if it is not known
 * @param cut the picture's lower edge hides where it stands, so it may be nearer than this
 */
record GroundProjection(
    String kind, Team team, double width, Vector at, Covariance error, boolean cut) {
  private static final double EDGE_PIXELS = 2.5;
  private static final double BLUR_PIXELS = 3;

  /** From a lens at a NAO's height. */
  private static final double FARTHEST = 7;

  /** How many times wider or narrower than its kind a thing may look. */
  private static final double SIZE_TOLERANCE = 1.55;

  /** A ball that looks within this factor of the body's is taken to be that one. */
  private static final double SAME_BALL = 1.4;

  /** A post's box is this much wider than the post. */
  private static final double POST_BOX = 1.4;

  /** Empty for a thing above the horizon, or of a size that does not fit its distance. */
  static Optional<GroundProjection> of(
      Detection seen, ProcessedShot processed, Jerseys jerseys, Sizes sizes) {
    Frame frame = processed.shot().frame();
    Camera camera = processed.camera();
    String kind = seen.kind();
    Box box =
        kind.equals(Kinds.BALL) || kind.equals(Kinds.GOALPOST)
            ? madeSquare(seen.box(), frame)
            : seen.box();
    boolean cut = seen.box().bottom() > frame.height() - EDGE_PIXELS;
    Team team = kind.equals(Kinds.ROBOT) ? jerseys.worn(frame, box) : Team.NEITHER;
    // A can may lie, and a robot may have fallen: the shorter side is the one that stays the same.
    double pixels =
        Math.min(box.width(), box.height()) / (kind.equals(Kinds.GOALPOST) ? POST_BOX : 1);
    Optional<Double> measured = widthOf(kind, box, pixels, camera);
    if (measured.isEmpty()) {
      return Optional.empty();
    }
    Optional<WidthRange> range = sizes.widthOf(kind);
    if (!cut
        && range.filter(known -> !fits(measured.get(), known, pixels, box, frame)).isPresent()) {
      return Optional.empty();
    }
    boolean usualBall =
        kind.equals(Kinds.BALL)
            && Math.abs(FastMath.log(measured.get() / (2 * sizes.ballRadius())))
                < FastMath.log(SAME_BALL);
    double width =
        usualBall
            ? 2 * sizes.ballRadius()
            : range
                .map(known -> Scalars.clamp(measured.get(), known.least(), known.most()))
                .orElse(0.0);
    return spotOf(kind, width, box, camera)
        .filter(spot -> spot.range() < FARTHEST * processed.reach())
        .map(RobotPoint::vector)
        .map(
            at ->
                new GroundProjection(
                    kind, team, width, at, errorOf(kind, width, at, cut, processed), cut));
  }

  /** How wide a thing must be to look as it does and stand on the ground. */
  private static Optional<Double> widthOf(String kind, Box box, double pixels, Camera camera) {
    double radians = pixels / camera.lens().focalX();
    Optional<Double> atGround =
        spotOf(kind, 0, box, camera).map(spot -> radians * camera.depthOf(spot, 0));
    // A ball's centre is half its width up, so it is that much nearer along the ray.
    return kind.equals(Kinds.BALL)
        ? atGround.map(width -> width / (1 + width / (2 * camera.height())))
        : atGround;
  }

  /** Whether another camera's placing shows the same thing. */
  boolean matches(GroundProjection other) {
    double reach = (cut || other.cut ? 2 : 1) * (width > 0 ? width : 0.15);
    return kind.equals(other.kind) && at.minus(other.at).length() < reach;
  }

  /** The better place of the two, and the team from whichever saw the jersey. */
  GroundProjection merged(GroundProjection other) {
    GroundProjection better =
        cut == other.cut
            ? error.spread() < other.error.spread() ? this : other
            : cut ? other : this;
    return new GroundProjection(
        kind, team == Team.NEITHER ? other.team : team, width, better.at, better.error, better.cut);
  }

  Sighting sighting() {
    return Sighting.of(
        kind,
        Identity.player(team, 0),
        new RobotPoint(at.x(), at.y()),
        new SightingError.Normal(error));
  }

  private static Optional<RobotPoint> spotOf(String kind, double width, Box box, Camera camera) {
    return switch (kind) {
      case Kinds.BALL -> camera.ground(box.centre(), width / 2);
      case Kinds.GOALPOST -> camera.ground(box.centre(), 0);
      // The lowest point of the box is the near side of what it stands on.
      default ->
          camera
              .ground(new Pixel(box.centre().x(), box.bottom()), 0)
              .map(front -> RobotPoint.polar(front.range() + 0.4 * width, front.bearing()));
    };
  }

  private static Covariance errorOf(
      String kind, double width, Vector spot, boolean cut, ProcessedShot processed) {
    double loose = (cut ? 0.5 : kind.equals(Kinds.ROBOT) ? 0.25 : 0.1) * (width > 0 ? width : 0.2);
    return processed.errorAt(spot).plus(Covariance.round(loose));
  }

  private static boolean fits(double width, WidthRange known, double pixels, Box box, Frame frame) {
    boolean atEdge =
        box.left() < EDGE_PIXELS
            || box.right() > frame.width() - EDGE_PIXELS
            || box.top() < EDGE_PIXELS;
    return width * (1 - BLUR_PIXELS / pixels) < SIZE_TOLERANCE * known.most()
        && (atEdge || width > known.least() / SIZE_TOLERANCE);
  }

  /** Gives a square thing back what the picture's edge has cut off it. */
  private static Box madeSquare(Box box, Frame frame) {
    double side = box.longestSide();
    return new Box(
        box.left() < EDGE_PIXELS ? box.right() - side : box.left(),
        box.top() < EDGE_PIXELS ? box.bottom() - side : box.top(),
        box.right() > frame.width() - EDGE_PIXELS ? box.left() + side : box.right(),
        box.bottom() > frame.height() - EDGE_PIXELS ? box.top() + side : box.bottom());
  }
}
