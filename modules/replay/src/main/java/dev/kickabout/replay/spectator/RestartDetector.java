package dev.kickabout.replay.spectator;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.truth.Event;
import java.util.ArrayList;
import java.util.List;

/** Finds the goals and restarts in a run that tells only the state of the game. */
public final class RestartDetector {
  private RestartDetector() {}

  public static List<Event> between(GameState before, GameState now) {
    List<Event> events = new ArrayList<>();
    if (now.ours() > before.ours()) {
      events.add(new Event(Event.Type.GOAL, Team.OURS, 0, ""));
    }
    if (now.theirs() > before.theirs()) {
      events.add(new Event(Event.Type.GOAL, Team.THEIRS, 0, ""));
    }
    if (now.mode().isRestart()
        && (now.mode() != before.mode() || now.restart() != before.restart())) {
      events.add(new Event(Event.Type.RESTART, now.restart(), 0, ""));
    }
    return events;
  }
}
