package dev.kickabout.simulator.internal.referee;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Referee;
import dev.kickabout.simulator.internal.arena.Scoreboard;
import java.util.Collections;
import java.util.Comparator;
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

  /** For a slow walker it is at least this share of the hardest kick. */
  private static final double FAR_KICKS = 0.4;

  private final Arena arena;
  private final GoalLines goalLines;
  private final double seconds;
  private final double margin;
  private final double reach;
  private final List<FieldPoint> starts;
  private @Nullable FieldPoint spot;

  public StreetReferee(Arena arena, Body body, double seconds) {
    this.arena = arena;
    this.goalLines = new GoalLines(arena);
    this.seconds = seconds;
    this.margin =
        Math.max(
            FAR_SECONDS * body.build().topSpeed(),
            FAR_KICKS * body.ball().range(body.build().kickSpeed()));
    this.reach = body.build().reach();
    this.starts = arena.actors().stream().map(Actor::position).toList();
  }

  @Override
  public void stopFor(Team taker) {
    arena
        .board()
        .call(
            PlayMode.STOPPED,
            arena.team(taker).isEmpty() || arena.team(taker.other()).isEmpty()
                ? Team.NEITHER
                : taker);
  }

  /** A drill goes on as it began: with the team that was nearest to the ball. */
  @Override
  public void stopAfterPoint(Team scorer) {
    FieldPoint centre = spot == null ? arena.ball().position() : spot;
    stopFor(
        Collections.min(
                arena.actors(),
                Comparator.comparingDouble(actor -> starts.get(actor.index()).distanceTo(centre)))
            .team());
  }

  /** Before the feet of the team's player who has most room. */
  private FieldPoint spotFor(Team taker) {
    Actor freest =
        Collections.max(
            arena.team(taker),
            Comparator.comparingDouble(
                actor ->
                    arena.team(taker.other()).stream()
                        .mapToDouble(rival -> rival.position().distanceTo(actor.position()))
                        .min()
                        .orElse(0)));
    return freest.position().plus(Vector.polar(4 * reach, freest.heading()));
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
        Team taker = board.restart();
        arena.ball().placeAt(taker == Team.NEITHER ? centre : spotFor(taker));
        arena.report(
            new Event(
                Event.Type.RESTART,
                taker,
                0,
                taker == Team.NEITHER ? "ball brought back" : "restart"));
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
