package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.League;
import dev.kickabout.simulator.internal.arena.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;

/** Puts the league's parts together. */
public final class SphereLeague {
  private static final double MATCH_SECONDS = 600;

  private SphereLeague() {}

  /** A match on a pitch, whose eight marks have names. */
  public static League match(
      Arena arena, Sphere body, Pitch pitch, OptionalDouble seconds, SplittableRandom random) {
    // A sphere has no heading of its own: its frame is its team's.
    arena.actors().forEach(actor -> actor.setHeading(actor.team() == Team.OURS ? 0 : Math.PI));
    return new League(
        new SpherePhysics(arena, body, namedMarks(pitch), random.split()),
        new SphereReferee(arena, pitch, seconds.orElse(MATCH_SECONDS), random.split()),
        new SphereRadio(arena, random.split()));
  }

  /** Play with no league, in which a pitch shows all its marks and none has a name. */
  public static League casual(Arena arena, Sphere body, Referee referee, SplittableRandom random) {
    List<Mark> marks =
        arena.pitch().map(Pitch::marks).orElse(List.of()).stream()
            .filter(mark -> !mark.kind().equals(Kinds.GOALPOST))
            .map(mark -> new Mark(mark.kind(), "", mark.position()))
            .toList();
    return new League(
        new SpherePhysics(arena, body, marks, random.split()),
        referee,
        new SphereRadio(arena, random.split()));
  }

  /** The corner flags and the posts, from F1L at -x and -y to G2R at +x and +y. */
  static List<Mark> namedMarks(Pitch pitch) {
    List<Mark> marks = new ArrayList<>();
    for (int end : new int[] {-1, 1}) {
      for (int side : new int[] {-1, 1}) {
        String name = (side < 0 ? "1" : "2") + (end < 0 ? "L" : "R");
        double x = end * pitch.halfLength();
        marks.add(new Mark(Kinds.FLAG, "F" + name, new FieldPoint(x, side * pitch.halfWidth())));
        marks.add(
            new Mark(
                Kinds.GOALPOST,
                "G" + name,
                new FieldPoint(x, side * pitch.layout().goal().width() / 2)));
      }
    }
    return marks;
  }
}
