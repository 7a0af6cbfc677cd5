package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.leagues.internal.SExpression;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Reads a server's game state from one team's point of view. */
final class GameStateReader {
  /**
   * By their names in lower case, without the side. In pass mode opponents are kept off the ball.
   */
  private static final Map<String, PlayMode> MODES =
      Map.ofEntries(
          Map.entry("beforekickoff", PlayMode.BEFORE_KICK_OFF),
          Map.entry("goal", PlayMode.BEFORE_KICK_OFF),
          Map.entry("kickoff", PlayMode.KICK_OFF),
          Map.entry("playon", PlayMode.PLAY_ON),
          Map.entry("kickin", PlayMode.KICK_IN),
          Map.entry("corner_kick", PlayMode.CORNER_KICK),
          Map.entry("goal_kick", PlayMode.GOAL_KICK),
          Map.entry("offside", PlayMode.FREE_KICK),
          Map.entry("free_kick", PlayMode.INDIRECT_FREE_KICK),
          Map.entry("direct_free_kick", PlayMode.FREE_KICK),
          Map.entry("pass", PlayMode.INDIRECT_FREE_KICK),
          Map.entry("penalty_kick", PlayMode.PENALTY_KICK),
          Map.entry("penalty_shoot", PlayMode.PENALTY_KICK),
          Map.entry("gameover", PlayMode.OVER));

  private GameStateReader() {}

  /** By custom the left team starts the first half, and the right team the second. */
  static boolean leftKicksOff(double clock) {
    return clock < 1;
  }

  /** A play mode of a later server counts as a stoppage. */
  static GameState read(SExpression state, TeamPerspective perspective) {
    String name = state.get("pm").word(1).toLowerCase(Locale.ROOT);
    boolean sided = name.endsWith("_left") || name.endsWith("_right");
    String call = sided ? StringUtils.substringBeforeLast(name, "_") : name;
    double clock = state.get("t").number(1);
    Team restart = sided ? perspective.teamOn(name.endsWith("_left")) : Team.NEITHER;
    if (call.equals("goal")) {
      restart = restart.other();
    } else if (call.equals("beforekickoff")) {
      restart = perspective.teamOn(leftKicksOff(clock));
    }
    return new GameState(
        MODES.getOrDefault(call, PlayMode.STOPPED),
        restart,
        goals(state, perspective.left()),
        goals(state, !perspective.left()),
        clock);
  }

  private static int goals(SExpression state, boolean left) {
    return state.find(left ? "sl" : "sr").map(score -> score.whole(1)).orElse(0);
  }
}
