package dev.kickabout.simulator.camera;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/** The figures of everything but robots. */
final class Props {
  private static final double CAN_HEIGHT = 0.12;
  private static final double POST_HEIGHT = 0.8;
  private static final int CONE_DISCS = 14;
  private static final int ORANGE = 0xF06410;
  private static final int METAL = 0xC4C6CA;
  private static final int[] BRANDS = {
    0xC8141E, 0xC8141E, 0x1C48A8, 0x18903C, 0xF08A14, 0xE8D020, 0x1C1C1C, 0xD0D2D6, 0x702C8C
  };

  /** A ball's black patches lie at the corners of an icosahedron: these and their opposites. */
  private static final List<Point> PATCHES =
      Stream.of(1.618, -1.618)
          .flatMap(
              golden ->
                  Stream.of(
                      new Point(0, 1, golden), new Point(1, golden, 0), new Point(golden, 0, 1)))
          .map(Point::unit)
          .toList();

  private Props() {}

  /** The pattern turns with the ball's place, as if it had rolled there. */
  static SceneObject ball(FieldPoint spot, double height, double radius) {
    List<Point> patches = new ArrayList<>();
    for (Point patch : PATCHES) {
      Vector forward = new Vector(patch.x(), patch.z()).rotated(-spot.x() / radius);
      Vector sideways = new Vector(patch.y(), forward.y()).rotated(-spot.y() / radius);
      patches.add(new Point(forward.x(), sideways.x(), sideways.y()));
    }
    Capsule ball =
        Capsule.ball(
            Point.above(spot, height + radius),
            radius,
            (normal, share) -> leather(patches, normal));
    return new SceneObject(Kinds.BALL, spot, radius, List.of(ball));
  }

  /** Anything that a scene places. A kind that we do not know looks like an orange bollard. */
  static SceneObject thing(Truth.TrueThing thing, RandomGenerator chance) {
    FieldPoint spot = thing.position();
    double radius = thing.radius();
    List<Capsule> solids =
        switch (thing.kind()) {
          case Kinds.CAN -> List.of(Capsule.upright(spot, radius, CAN_HEIGHT, label(chance)));
          case Kinds.GOALPOST ->
              List.of(Capsule.upright(spot, radius, POST_HEIGHT, (normal, share) -> Colours.WHITE));
          case Kinds.BOTTLE -> bottle(spot, radius, chance);
          case Kinds.CONE -> cone(spot, radius);
          default ->
              List.of(Capsule.rod(Point.above(spot, 0), Point.above(spot, 0.3), radius, ORANGE));
        };
    return new SceneObject(thing.kind(), spot, radius, solids);
  }

  private static List<Capsule> bottle(FieldPoint spot, double radius, RandomGenerator chance) {
    int glass = Colours.muted(chance);
    Capsule.Paint print = label(chance);
    return List.of(
        Capsule.upright(
            spot,
            radius,
            4 * radius,
            (normal, share) -> share > 0.3 && share < 0.8 ? print.at(normal, share) : glass),
        Capsule.rod(
            Point.above(spot, 3 * radius), Point.above(spot, 4.2 * radius), 0.98 * radius, glass),
        Capsule.upright(
            spot,
            0.4 * radius,
            6.6 * radius,
            (normal, share) -> share > 0.92 ? Colours.WHITE : glass));
  }

  /** A pile of ever narrower discs on a base, with a white band. */
  private static List<Capsule> cone(FieldPoint spot, double radius) {
    List<Capsule> discs = new ArrayList<>();
    discs.add(Capsule.upright(spot, radius, 0.12 * radius, (normal, share) -> ORANGE));
    for (int disc = 1; disc <= CONE_DISCS; disc++) {
      double up = (double) disc / CONE_DISCS;
      int colour = up > 0.5 && up < 0.75 ? Colours.WHITE : ORANGE;
      discs.add(
          Capsule.upright(
              spot, radius * (0.7 - 0.58 * up), 3 * radius * up, (normal, share) -> colour));
    }
    return discs;
  }

  /** The crossbar over a goal's posts, and the net behind them. */
  static SceneObject goalFrame(Segment mouth, Layout.GoalFrame goal) {
    Vector back = new Vector(Math.copySign(goal.depth(), mouth.from().x()), 0);
    List<Capsule> parts = new ArrayList<>();
    Point left = Point.above(mouth.from(), POST_HEIGHT);
    parts.add(
        Capsule.rod(left, Point.above(mouth.to(), POST_HEIGHT), goal.postRadius(), Colours.WHITE));
    Segment rear = new Segment(mouth.from().plus(back), mouth.to().plus(back));
    for (Segment side :
        List.of(rear, new Segment(mouth.from(), rear.from()), new Segment(mouth.to(), rear.to()))) {
      int cords = (int) Math.min(16, side.length() / 0.12);
      for (int cord = 1; cord <= cords; cord++) {
        FieldPoint foot = side.from().blend(side.to(), (double) cord / cords);
        parts.add(
            Capsule.rod(Point.above(foot, 0), Point.above(foot, POST_HEIGHT), 0.002, 0xD0D0D0));
      }
      for (double height = 0.01; height < POST_HEIGHT; height += 0.13) {
        double radius = height < 0.1 ? 0.012 : 0.002;
        parts.add(
            Capsule.rod(
                Point.above(side.from(), height),
                Point.above(side.to(), height),
                radius,
                0xD0D0D0));
      }
    }
    return new SceneObject("", rear.middle(), 0, parts);
  }

  /** An onlooker, a bin, a bag or a stool. */
  static SceneObject clutter(FieldPoint spot, RandomGenerator chance) {
    int colour = Colours.muted(chance);
    Vector side = Vector.polar(0.11, chance.nextDouble(Math.PI));
    List<Capsule> parts = new ArrayList<>();
    switch (chance.nextInt(4)) {
      case 0 -> {
        for (FieldPoint foot : List.of(spot.plus(side), spot.plus(side.times(-1)))) {
          parts.add(
              Capsule.rod(
                  Point.above(foot, 0.1), Point.above(foot, 0.9), 0.07, Colours.lit(colour, 0.6)));
          parts.add(
              Capsule.rod(
                  Point.above(foot, 0.04),
                  Point.above(foot.plus(side.left()), 0.03),
                  0.05,
                  0x282420));
        }
        parts.add(
            Capsule.rod(Point.above(spot, 1), Point.above(spot, 1.35), 0.2, Colours.muted(chance)));
        parts.add(Capsule.ball(Point.above(spot, 1.65), 0.11, (normal, share) -> 0xB88A6C));
      }
      case 1 ->
          parts.add(
              Capsule.upright(
                  spot,
                  chance.nextDouble(0.18, 0.3),
                  chance.nextDouble(0.2, 0.7),
                  (normal, share) -> colour));
      case 2 ->
          parts.add(
              Capsule.rod(
                  Point.above(spot.plus(side), 0.08),
                  Point.above(spot.plus(side.times(-1)), 0.1),
                  0.13,
                  colour));
      default -> {
        for (int leg = 0; leg < 3; leg++) {
          FieldPoint foot = spot.plus(side.times(2).rotated(leg * 2 * Math.PI / 3));
          parts.add(Capsule.rod(Point.above(foot, 0), Point.above(spot, 0.5), 0.015, colour));
        }
        parts.add(
            new Capsule(
                Point.above(spot, 0.48),
                Point.above(spot, 0.53),
                0.17,
                true,
                (normal, share) -> colour));
      }
    }
    return new SceneObject("", spot, 0.2, parts);
  }

  private static int leather(List<Point> patches, Point normal) {
    double nearest = 0;
    double next = 0;
    for (Point patch : patches) {
      double nearness = Math.abs(patch.dot(normal));
      next = Math.max(next, Math.min(nearest, nearness));
      nearest = Math.max(nearest, nearness);
    }
    return nearest - next > 0.27 ? 0x1A1A1C : Colours.WHITE;
  }

  /** A brand's colour with print and a badge on it, between metal rims. */
  private static Capsule.Paint label(RandomGenerator chance) {
    int side = Texture.Painter.SIDE;
    int brand = Colours.near(BRANDS[chance.nextInt(BRANDS.length)], 20, chance);
    int ink = chance.nextBoolean() && brand < 0xC00000 ? Colours.WHITE : Colours.any(chance);
    Texture print =
        new Texture.Painter(brand, chance)
            .rectangle(
                0,
                chance.nextInt(side),
                side,
                chance.nextInt(side / 3),
                Colours.any(chance),
                chance.nextInt(2))
            .strew(chance.nextInt(4), 110, ink, 1)
            .strew(chance.nextInt(20, 90), 24, chance.nextBoolean() ? ink : Colours.WHITE, 0.9)
            .covering(1);
    return (normal, share) ->
        share > 0.93 || share < 0.04
            ? METAL
            : print.at(FastMath.atan2(normal.y(), normal.x()) / (2 * Math.PI), share, 0);
  }
}
