package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.context.MouthCrossing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.rules.event.PlayEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Hears goals and restarts from the referee, and where there is none sees the goals for itself. */
final class RefereeEvents {
  /** A goal that is both seen and called is one goal, if the two come within this time. */
  private static final double SAME_GOAL_SECONDS = 5;

  private final MouthCrossing crossing = new MouthCrossing();
  private Optional<GameState> before = Optional.empty();
  private double scoredAt = Double.NEGATIVE_INFINITY;

  /** To be called in every cycle. */
  List<PlayEvent> sense(Situation situation) {
    GameState now = situation.game();
    GameState last = before.orElse(now);
    List<PlayEvent> calls = new ArrayList<>(0);
    boolean refereed = situation.briefing().fixture().isPresent();
    boolean seen =
        !refereed
            && situation
                .map()
                .targetGoal()
                .filter(goal -> crossing.isMade(situation, goal))
                .isPresent();
    if ((seen || now.ours() > last.ours())
        && (refereed || situation.time() - scoredAt > SAME_GOAL_SECONDS)) {
      calls.add(PlayEvent.GOAL);
      scoredAt = situation.time();
    }
    if (now.theirs() > last.theirs()) {
      calls.add(PlayEvent.CONCEDED);
    }
    boolean awarded =
        now.mode().isRestart()
            && (before.isEmpty() || now.mode() != last.mode() || now.restart() != last.restart());
    boolean dropped =
        now.mode() == PlayMode.PLAY_ON && (before.isEmpty() || last.mode() == PlayMode.STOPPED);
    if (awarded || dropped) {
      calls.add(PlayEvent.RESTART);
    }
    before = Optional.of(now);
    return calls;
  }
}
