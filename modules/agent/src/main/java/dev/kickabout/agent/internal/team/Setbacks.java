package dev.kickabout.agent.internal.team;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.game.PlayMode;
import java.util.Optional;

/** What has gone wrong for the player in this episode. */
final class Setbacks {
  private int theirScore = Integer.MAX_VALUE;
  private int concededIn = -1;
  private int lostIn = -1;
  private boolean hadBall;

  Setbacks update(Situation situation, Optional<Play> play) {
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
    hadBall = !defending && play.isPresent() && play.get().race().own().seconds() == 0;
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
