package dev.kickabout.simulator.internal.referee;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Referee;
import dev.kickabout.simulator.internal.arena.Scoreboard;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two teams and no pitch, or a game with rules of its own. After a goal, and when the ball has run
 * far off, the ball goes back to where it first lay. Nobody is carried, since a player without a
 * pitch could not find itself again.
 */
public final class StreetReferee implements Referee {
  private static final double PAUSE_SECONDS = 2;

  /** The ball is far off when it is this many seconds' walk beyond all that the scene holds. */
  private static final double FAR_SECONDS = 8;

  private final Arena arena;
  private final GoalLines goalLines;
  private final double seconds;
  private final double margin;
  private final List<FieldPoint> starts;
  private @Nullable FieldPoint spot;

  public StreetReferee(Arena arena, Body body, double seconds) {
    this.arena = arena;
    this.goalLines = new GoalLines(arena);
    this.seconds = seconds;
    this.margin = FAR_SECONDS * body.build().topSpeed();
    this.starts = arena.actors().stream().map(Actor::position).toList();
  }

  @Override
  public void stopFor(Team taker) {
    arena.board().call(PlayMode.STOPPED, Team.NEITHER);
  }

  @Override
  public void judge() {
    Scoreboard board = arena.board();
    board.tick();
    Optional<Team> scorer = goalLines.scorer();
    if (arena.ball().present()) {
      spot = spot == null ? arena.ball().position() : spot;
      judgeBall(scorer, spot);
    }
    if (board.clock() >= seconds) {
      board.call(PlayMode.OVER, Team.NEITHER);
    }
  }

  private void judgeBall(Optional<Team> scorer, FieldPoint centre) {
    Scoreboard board = arena.board();
    if (board.mode() == PlayMode.STOPPED) {
      if (board.sinceCall() >= PAUSE_SECONDS) {
        arena.ball().placeAt(centre);
        arena.report(new Event(Event.Type.RESTART, Team.NEITHER, 0, "ball brought back"));
        board.playOn();
      }
    } else if (scorer.isPresent()) {
      board.score(scorer.get());
      board.call(PlayMode.STOPPED, Team.NEITHER);
    } else if (isFarOff(centre)) {
      board.call(PlayMode.STOPPED, Team.NEITHER);
    }
  }

  private boolean isFarOff(FieldPoint centre) {
    double distance = centre.distanceTo(arena.ball().position()) - margin;
    return distance > 0
        && Stream.of(
                starts.stream(),
                arena.things().stream().map(Truth.TrueThing::position),
                arena.goals().stream().map(goal -> goal.mouth().middle()))
            .flatMap(Function.identity())
            .allMatch(point -> centre.distanceTo(point) < distance);
  }
}
