package dev.kickabout.simulator.internal.spl;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.League;
import dev.kickabout.simulator.internal.arena.Physics;
import java.util.OptionalDouble;

/** Puts the league's parts together. */
public final class SplLeague {
  private static final double MATCH_SECONDS = 1200;

  private SplLeague() {}

  public static League match(
      Arena arena, Physics physics, Body body, Pitch pitch, OptionalDouble seconds) {
    double length = seconds.orElse(MATCH_SECONDS);

    Fixture fixture =
        new Fixture(pitch, length, false, SplReferee.FREE_KICK_RADIUS, MessageBudget.PER_SECOND);
    return new League(
        physics, new SplReferee(arena, body, fixture), new MessageBudget(arena, length));
  }
}
