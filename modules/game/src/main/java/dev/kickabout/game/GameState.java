package dev.kickabout.game;

/**
 * The referee's word, from one team's point of view.
 *
 * @param restart who takes the present or the coming restart
 * @param clock seconds played, over both halves
 */
public record GameState(PlayMode mode, Team restart, int ours, int theirs, double clock) {
  /** Where there is no referee. */
  public static final GameState FREE_PLAY = new GameState(PlayMode.PLAY_ON, Team.NEITHER, 0, 0, 0);

  /** The same state as the other team sees it. */
  public GameState mirrored() {
    return new GameState(mode, restart.other(), theirs, ours, clock);
  }

  public boolean mayPlayBall() {
    return mode == PlayMode.PLAY_ON || (mode.isRestart() && restart == Team.OURS);
  }
}
