package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;
import java.util.List;

/** How one kind of body senses, acts and moves, and how its ball behaves. */
public interface Physics {
  int stepsPerCycle();

  /** Called once a cycle for each actor. */
  Percept sense(Actor actor, GameState game, List<Message> heard);

  /** Runs the body's skills on a decision, and keeps the commands until they are due. */
  void act(Actor actor, Decision decision);

  /** Carries out the commands that are due. */
  void beginCycle();

  /** Moves everything on, and tells the arena who touched the ball. */
  void step(double seconds);
}
