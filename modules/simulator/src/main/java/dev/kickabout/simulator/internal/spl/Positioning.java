package dev.kickabout.simulator.internal.spl;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Area;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Scoreboard;
import java.util.BitSet;

/** Penalises robots that are where they may not be. */
final class Positioning {
  private static final String ILLEGAL = "illegal position";

  /** Referees call only what is clear, so a robot's centre may be this far over a line. */
  private static final double LENIENCE = 0.1;

  private static final double CLEAR_OFF_SECONDS = 10;
  private static final double STOPPING_SECONDS = 0.5;
  private static final double MOVING = 0.03;
  private static final int MOST_IN_GOAL_AREA = 3;

  private final Arena arena;
  private final Pitch pitch;
  private final PenaltyBench bench;
  private final BitSet inGoalArea = new BitSet();

  Positioning(Arena arena, Pitch pitch, PenaltyBench bench) {
    this.arena = arena;
    this.pitch = pitch;
    this.bench = bench;
  }

  void judgeAsSetBegins() {
    for (Actor actor : arena.actors()) {
      boolean offField =
          !pitch.contains(actor.position(), -2 * LENIENCE)
              && !bench.isReturning(actor)
              && !isInOwnGoal(actor);
      if (!actor.penalised() && (offField || isWrongForKickOff(actor))) {
        bench.removeBriefly(actor, ILLEGAL + " in set");
      }
    }
  }

  /** Called after each step. */
  void judge() {
    Scoreboard board = arena.board();
    for (Actor actor : arena.actors()) {
      boolean enters = isInGoalArea(actor) && !inGoalArea.get(actor.index());
      inGoalArea.set(actor.index(), isInGoalArea(actor));
      if (actor.penalised()) {
        continue;
      }
      if (!pitch.contains(actor.position(), -pitch.layout().border() - LENIENCE)) {
        bench.remove(actor, "leaving the field");
      } else if (board.mode() == PlayMode.SET) {
        if (board.sinceCall() > STOPPING_SECONDS && actor.velocity().length() > MOVING) {
          bench.holdInPlace(actor, "motion in set");
        }
      } else if (board.mode() != PlayMode.READY
          && (isTooNear(actor) || (enters && isGoalAreaCrowded(actor.team())))) {
        bench.remove(actor, ILLEGAL);
      }
    }
  }

  private boolean isTooNear(Actor actor) {
    Scoreboard board = arena.board();
    if (board.mode() == PlayMode.KICK_OFF) {
      return isWrongForKickOff(actor);
    }
    return board.mode().isRestart()
        && actor.team() != board.restart()
        && board.sinceCall() > CLEAR_OFF_SECONDS
        && actor.position().distanceTo(arena.ball().position())
            < SplReferee.FREE_KICK_RADIUS - LENIENCE;
  }

  private boolean isWrongForKickOff(Actor actor) {
    double fromCentre = actor.position().distanceTo(FieldPoint.ORIGIN);
    double circle = pitch.layout().circleRadius();
    if (actor.team() != arena.board().restart()) {
      return isOverHalfway(actor) || fromCentre < circle - LENIENCE;
    }
    return isOverHalfway(actor)
        && (fromCentre > circle + LENIENCE
            || arena.team(actor.team()).stream()
                .anyMatch(
                    mate ->
                        isOverHalfway(mate)
                            && mate.position().distanceTo(FieldPoint.ORIGIN) < fromCentre));
  }

  private static boolean isOverHalfway(Actor actor) {
    return actor.position().x() * actor.attack() > LENIENCE;
  }

  private boolean isInOwnGoal(Actor actor) {
    return Math.abs(actor.position().y()) < pitch.layout().goal().width() / 2;
  }

  private boolean isInGoalArea(Actor actor) {
    Area area = pitch.layout().goalArea();
    return pitch.halfLength() + actor.attack() * actor.position().x() < area.depth()
        && Math.abs(actor.position().y()) < area.width() / 2;
  }

  private boolean isGoalAreaCrowded(Team team) {
    return arena.team(team).stream().filter(this::isInGoalArea).count() > MOST_IN_GOAL_AREA;
  }
}
