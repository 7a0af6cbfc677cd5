package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/**
 * Places what a T1's camera reports. RCSSServerMJ either gives marks a class letter, with noise and
 * a cycle late, or exact names such as {@code l_luf} at once. Only the letter is used.
 */
final class T1Eyes {
  private static final Map<String, String> KINDS =
      Map.of(
          "B", Kinds.BALL,
          "G", Kinds.GOALPOST,
          "L", Kinds.CORNER,
          "T", Kinds.TEE,
          "X", Kinds.CROSS,
          "P", Kinds.PENALTY_MARK);

  private static final double RANGE_ERROR = 0.011;
  private static final double BEARING_SIGMA = Math.toRadians(0.7);
  private static final double SWAY_METRES = 0.03;

  /** A mark is taken to be mislabelled if it is this far off its height, in metres and radians. */
  private static final double HEIGHT_METRES = 0.3;

  private static final double HEIGHT_RADIANS = 0.03;

  /** The share of the tilt that one mark shows, and which is taken out; and the most believed. */
  private static final double LEVELLING = 0.02;

  private static final double MOST_TILT = 0.2;
  private static final double LEVELLING_METRES = 3;

  private final double postMetres;
  private Optional<Vantage> before = Optional.empty();
  private boolean late = true;

  /** Where the camera was, in the odometry's frame. */
  private record Vantage(
      FieldPoint position,
      double height,
      LegOdometry.Attitude attitude,
      UnaryOperator<Vector3> camera) {}

  T1Eyes(double postMetres) {
    this.postMetres = postMetres;
  }

  void reset() {
    before = Optional.empty();
  }

  /** Called in every cycle. What is seen, if there is a picture, in the robot's present frame. */
  Optional<List<Sighting>> see(
      SExpression message, T1Joints joints, LegOdometry odometry, TeamPerspective perspective) {
    Vantage now =
        new Vantage(
            odometry.pose().position(), odometry.height(), odometry.attitude(), joints.camera());
    Optional<SExpression> picture = message.find("See");
    late &=
        picture.stream()
            .flatMap(see -> see.from(1).stream())
            .noneMatch(thing -> thing.head().contains("_"));
    Optional<Vantage> vantage = late ? before : Optional.of(now);
    before = Optional.of(now);
    return picture.flatMap(see -> vantage.map(from -> sightings(see, from, odometry, perspective)));
  }

  private List<Sighting> sightings(
      SExpression see, Vantage from, LegOdometry odometry, TeamPerspective perspective) {
    List<Sighting> sightings = new ArrayList<>();
    for (SExpression thing : see.from(1)) {
      String kind = KINDS.get(StringUtils.left(thing.head(), 1).toUpperCase(Locale.ROOT));
      if (thing.find("team").isPresent()) {
        Optional<Identity> who = perspective.identify(thing);
        WireNumbers.middleOf(thing)
            .filter(ray -> who.isPresent())
            .map(
                ray ->
                    sighting(
                        Kinds.ROBOT, who.orElseThrow(), from.camera().apply(ray), from, odometry))
            .ifPresent(sightings::add);
      } else if (kind != null) {
        Vector3 ray = from.camera().apply(WireNumbers.polar(thing.get("pol")));
        double tooHigh =
            from.height()
                + from.attitude().level(ray).z()
                - (kind.equals(Kinds.GOALPOST) ? postMetres : 0);
        boolean mark = !kind.equals(Kinds.BALL);
        if (mark
            && ray.length() > LEVELLING_METRES
            && Math.abs(tooHigh) < MOST_TILT * ray.length()) {
          odometry.tilt(ray.times(-LEVELLING * tooHigh / ray.dot(ray)));
        }
        // A ball may be in the air, but not under the ground.
        if ((mark ? Math.abs(tooHigh) : -tooHigh) < HEIGHT_METRES + HEIGHT_RADIANS * ray.length()) {
          sightings.add(sighting(kind, Identity.NONE, ray, from, odometry));
        }
      }
    }
    return sightings;
  }

  private static Sighting sighting(
      String kind, Identity identity, Vector3 ray, Vantage from, LegOdometry odometry) {
    RobotPoint at =
        odometry.pose().toRobot(from.position().plus(from.attitude().level(ray).plan()));
    Covariance seen =
        SightingError.polar(at, RANGE_ERROR * at.range(), BEARING_SIGMA).covariance(at);
    return Sighting.of(
        kind, identity, at, new SightingError.Normal(seen.plus(Covariance.round(SWAY_METRES))));
  }
}
