package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hipparchus.util.FastMath;

/** What a NAO sees on SimSpark, turned through its head's joints and levelled by its balance. */
final class NaoEyes {
  private static final double CAMERA_HEIGHT = 0.5;
  private static final double RANGE_ERROR = 0.001;
  private static final double SWAY_METRES = 0.025;
  private static final double BEARING_SIGMA = Math.toRadians(0.8);

  /** The centre circle comes as ten straight pieces, which the pitch does not list as lines. */
  private static final double SHORTEST_LINE = 1.5;

  private final Body body;
  private final ComplementaryFilter balance;
  private double headYaw;
  private double headPitch;

  NaoEyes(Body body, ComplementaryFilter balance) {
    this.body = body;
    this.balance = balance;
  }

  double headYaw() {
    return headYaw;
  }

  void readHead(SExpression message) {
    for (SExpression joint : message.parts()) {
      String name = joint.head().equals("HJ") ? joint.get("n").word(1) : "";
      if (name.equals("hj1")) {
        headYaw = Math.toRadians(joint.get("ax").number(1));
      } else if (name.equals("hj2")) {
        headPitch = -Math.toRadians(joint.get("ax").number(1));
      }
    }
  }

  Look look(double time, SExpression see, TeamPerspective perspective) {
    if (balance.isDown()) {
      return new Look(time, new View(headYaw, 0, 0, 0, Set.of()), List.of(), List.of());
    }
    List<Sighting> sightings = new ArrayList<>();
    List<LineSighting> lines = new ArrayList<>();
    for (SExpression thing : see.from(1)) {
      String name = thing.head();
      if (name.equals("P")) {
        perspective
            .identify(thing)
            .ifPresent(
                who ->
                    WireNumbers.middleOf(thing)
                        .ifPresent(ray -> sightings.add(sighting(Kinds.ROBOT, who, ray, 3))));
      } else if (name.equals("L")) {
        line(under(WireNumbers.polar(thing.part(1))), under(WireNumbers.polar(thing.part(2))))
            .ifPresent(lines::add);
      } else if (name.equals("B")) {
        sightings.add(ball(WireNumbers.polar(thing.get("pol"))));
      } else if (name.matches("[FG][12][LR]")) {
        sightings.add(
            sighting(
                name.startsWith("G") ? Kinds.GOALPOST : Kinds.FLAG,
                Identity.mark(name),
                WireNumbers.polar(thing.get("pol")),
                1));
      }
    }
    double width = body.eyes().widths().get(0);
    // The view is a cone round the head's axis, so its edges cannot be trusted with the head down.
    double near =
        CAMERA_HEIGHT / FastMath.tan(Scalars.clamp(headPitch + 0.7 * width / 2, 0.1, 1.4));
    return new Look(
        time,
        new View(headYaw, 0.8 * width, near, body.eyes().range(), Set.of()),
        sightings,
        lines);
  }

  private RobotPoint under(Vector3 ray) {
    Vector3 level = balance.level(ray, headYaw, headPitch);
    return new RobotPoint(level.x(), level.y());
  }

  private Sighting ball(Vector3 ray) {
    Sighting under = sighting(Kinds.BALL, Identity.NONE, ray, 1);
    double height =
        CAMERA_HEIGHT + balance.level(ray, headYaw, headPitch).z() - body.ball().radius();
    return new Sighting(
        under.kind(),
        under.identity(),
        under.at(),
        Math.max(0, height),
        under.error(),
        under.motion(),
        under.heading());
  }

  private Sighting sighting(String kind, Identity identity, Vector3 ray, double vagueness) {
    RobotPoint at = under(ray);
    Covariance seen =
        SightingError.polar(at, RANGE_ERROR * at.range(), BEARING_SIGMA).covariance(at);
    return Sighting.of(
        kind,
        identity,
        at,
        new SightingError.Normal(seen.plus(Covariance.round(vagueness * SWAY_METRES))));
  }

  private static Optional<LineSighting> line(RobotPoint from, RobotPoint to) {
    double sigma = 2 * SWAY_METRES + BEARING_SIGMA * from.vector().plus(to.vector()).length() / 2;
    return to.vector().minus(from.vector()).length() < SHORTEST_LINE
        ? Optional.empty()
        : Optional.of(new LineSighting(from, to, sigma, 3 * BEARING_SIGMA));
  }
}
