package dev.kickabout.game;

import dev.kickabout.game.body.Body;
import java.util.Optional;

/**
 * All that a player is told before its first percept.
 *
 * @param number the shirt number, from 1; in a fixture, number 1 of a team of three or more keeps
 *     goal
 * @param fixture absent unless a league or a referee runs the game
 */
public record Briefing(int number, int teamSize, Body body, Optional<Fixture> fixture) {
  public static Briefing alone(Body body) {
    return new Briefing(1, 1, body, Optional.empty());
  }

  public boolean keepsGoal() {
    return number == 1 && teamSize >= 3 && fixture.isPresent();
  }
}
