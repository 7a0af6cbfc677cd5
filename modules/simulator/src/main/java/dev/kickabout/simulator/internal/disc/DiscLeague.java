package dev.kickabout.simulator.internal.disc;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.disc.Flags;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.League;
import dev.kickabout.simulator.internal.arena.Referee;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;

/** Puts the league's parts together. */
public final class DiscLeague {
  private static final double MATCH_SECONDS = 600;

  private DiscLeague() {}

  /** A match on a pitch that has the league's flags round it. */
  public static League match(
      Arena arena, Disc body, Pitch pitch, OptionalDouble seconds, SplittableRandom random) {
    Incidents incidents = new Incidents(seconds.orElse(MATCH_SECONDS));
    List<Mark> flags = Flags.of(pitch.layout(), true);
    DiscPhysics physics = new DiscPhysics(arena, body, flags, incidents, random.split());
    return new League(
        physics,
        new DiscReferee(arena, pitch, incidents, random.split()),
        new DiscRadio(arena, physics::attentionOf, random.split()));
  }

  /** Play with no league, in which a pitch shows all its marks and none has a name. */
  public static League casual(Arena arena, Disc body, Referee referee, SplittableRandom random) {
    List<Mark> marks =
        arena.pitch().map(Pitch::marks).orElse(List.of()).stream()
            .map(mark -> new Mark(mark.kind(), "", mark.position()))
            .toList();
    Incidents incidents = new Incidents(Double.POSITIVE_INFINITY);
    DiscPhysics physics = new DiscPhysics(arena, body, marks, incidents, random.split());
    return new League(physics, referee, new DiscRadio(arena, physics::attentionOf, random.split()));
  }
}
