package dev.kickabout.game;

import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;

/**
 * One player's mind. The same briefing, seed and percepts always give the same decisions: no clock,
 * socket or truth reaches it.
 */
public interface Player {
  Decision step(Percept percept, Sketch sketch);
}
