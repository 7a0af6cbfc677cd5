package dev.kickabout.simulator.internal.referee;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Referee;
import dev.kickabout.simulator.internal.arena.Scoreboard;

/** Where there are no opponents: counts goals and seconds, and never touches anything. */
public final class Scorekeeper implements Referee {
  private final Scoreboard board;
  private final GoalLines goalLines;
  private final double seconds;

  public Scorekeeper(Arena arena, double seconds) {
    this.board = arena.board();
    this.goalLines = new GoalLines(arena);
    this.seconds = seconds;
  }

  @Override
  public void stopFor(Team taker) {
    throw new IllegalStateException("a game that stops play has a referee who can");
  }

  @Override
  public void judge() {
    board.tick();
    goalLines.scorer().ifPresent(board::score);
    if (board.clock() >= seconds) {
      board.call(PlayMode.OVER, Team.NEITHER);
    }
  }
}
