package dev.kickabout.agent.internal.behaviours.team;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.game.PlayMode;
import java.util.Optional;

/** What has gone wrong for the player in this episode. */
final class PossessionLosses {
  private int theirScore = Integer.MAX_VALUE;
  private int concededIn = -1;
  private int lostIn = -1;
  private boolean hadBall;

  PossessionLosses update(Situation situation, Optional<GameAnalysis> play) {
    if (situation.game().theirs() > theirScore) {
      concededIn = situation.episode();
    }
    theirScore = situation.game().theirs();
    boolean defending = play.isPresent() && play.get().duty().defending();
    if (hadBall
        && defending
        && situation.percept().touch().isEmpty()
        && situation.game().mode() == PlayMode.PLAY_ON) {
      lostIn = situation.episode();
    }
    hadBall = !defending && play.isPresent() && play.get().intercepts().own().seconds() == 0;
    return this;
  }

  boolean conceded(Situation situation) {
    return concededIn == situation.episode();
  }

  /** Whether an opponent took the ball off this player's feet. */
  boolean lostBall(Situation situation) {
    return lostIn == situation.episode();
  }
}
