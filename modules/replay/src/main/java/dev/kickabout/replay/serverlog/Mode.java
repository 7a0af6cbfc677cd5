package dev.kickabout.replay.serverlog;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import java.util.regex.Pattern;

/**
 * One of the server's play modes, in our words.
 *
 * @param side the team that its name ends in
 * @param foul what that team did wrong, or empty
 */
record Mode(PlayMode mode, Team side, String foul) {
  private static final Pattern FOUL =
      Pattern.compile("offside|foul_.*|back_pass|.*_fault|illegal_defense");

  static Mode named(String name) {
    Team side = name.endsWith("_l") ? Team.OURS : name.endsWith("_r") ? Team.THEIRS : Team.NEITHER;
    String stem = side == Team.NEITHER ? name : name.substring(0, name.length() - 2);
    PlayMode mode =
        switch (stem) {
          case "play_on", "drop_ball", "penalty_taken" -> PlayMode.PLAY_ON;
          case "before_kick_off", "goal" -> PlayMode.BEFORE_KICK_OFF;
          case "kick_off" -> PlayMode.KICK_OFF;
          case "kick_in" -> PlayMode.KICK_IN;
          case "corner_kick" -> PlayMode.CORNER_KICK;
          case "goal_kick" -> PlayMode.GOAL_KICK;
          case "free_kick" -> PlayMode.FREE_KICK;
          case "indirect_free_kick" -> PlayMode.INDIRECT_FREE_KICK;
          case "penalty_kick", "penalty_ready" -> PlayMode.PENALTY_KICK;
          case "time_over" -> PlayMode.OVER;
          default -> PlayMode.STOPPED;
        };
    return new Mode(mode, side, FOUL.matcher(stem).matches() ? stem.replace('_', ' ') : "");
  }

  Team restart() {
    return mode.isRestart() ? side : Team.NEITHER;
  }
}
