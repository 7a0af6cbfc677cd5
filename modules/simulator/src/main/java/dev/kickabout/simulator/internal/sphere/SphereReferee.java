package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Area;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.GameBall;
import dev.kickabout.simulator.internal.arena.Referee;
import dev.kickabout.simulator.internal.arena.Scoreboard;
import dev.kickabout.simulator.internal.referee.Offside;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The league's referee: halves, goals, the ball out of play, offside, restarts and drop balls. */
final class SphereReferee implements Referee {
  private static final double BEAM_SECONDS = 2;
  private static final double GOAL_PAUSE = 3;
  private static final double RESTART_PAUSE = 1;
  private static final double DROP_BALL_SECONDS = 30;
  private static final double CORNER_INSET = 0.05;
  private static final double GOAL_KICK_METRES = 5;

  private final Arena arena;
  private final Scoreboard board;
  private final GameBall ball;
  private final Pitch pitch;
  private final double seconds;
  private final Exclusion exclusion;
  private final Offside offside;

  private boolean secondHalf;
  private PlayMode coming = PlayMode.KICK_OFF;
  private FieldPoint spot = FieldPoint.ORIGIN;

  SphereReferee(Arena arena, Pitch pitch, double seconds, RandomGenerator random) {
    this.arena = arena;
    this.board = arena.board();
    this.ball = arena.ball();
    this.pitch = pitch;
    this.seconds = seconds;
    this.exclusion = new Exclusion(arena, pitch, random);
    this.offside = new Offside(arena);
    if (arena.linedUpForKickOff()) {
      beginHalf(Team.OURS);
    }
  }

  @Override
  public Optional<Fixture> fixture(Team team) {
    List<Mark> marks =
        SphereLeague.namedMarks(pitch).stream()
            .map(
                mark ->
                    team == Team.OURS
                        ? mark
                        : new Mark(mark.kind(), mark.name(), mark.position().mirrored()))
            .toList();
    return Optional.of(
        new Fixture(
            pitch.withMarks(marks), seconds, true, exclusion.radius(), SphereRadio.PER_SECOND));
  }

  @Override
  public void stopFor(Team taker) {
    stop(PlayMode.FREE_KICK, taker, pitch.confine(ball.position(), 0));
  }

  @Override
  public void openWith(PlayMode restart, Team taker) {
    secondHalf = true;
    if (restart == PlayMode.KICK_OFF) {
      beginHalf(taker);
    } else {
      stop(restart, taker, ball.position());
    }
  }

  @Override
  public void judge() {
    board.tick();
    switch (board.mode()) {
      case PLAY_ON -> judgePlay();
      case BEFORE_KICK_OFF -> restartAfter(board.clockRuns() ? GOAL_PAUSE : BEAM_SECONDS);
      case STOPPED -> restartAfter(RESTART_PAUSE);
      default -> judgeRestart();
    }
    if (board.clock() >= seconds) {
      board.call(PlayMode.OVER, Team.NEITHER);
    } else if (!secondHalf && board.clock() >= seconds / 2) {
      secondHalf = true;
      beginHalf(Team.THEIRS);
    }
  }

  private void beginHalf(Team taker) {
    board.runClock(false);
    ball.placeAt(FieldPoint.ORIGIN);
    stop(PlayMode.KICK_OFF, taker, FieldPoint.ORIGIN);
  }

  private void judgePlay() {
    if (!ball.present()) {
      return;
    }
    for (Actor toucher : arena.touches()) {
      if (offside.isCalledOn(toucher)) {
        arena.report(Event.Type.FOUL, toucher, "offside");
        stop(PlayMode.FREE_KICK, toucher.team().other(), pitch.confine(ball.position(), 0));
        return;
      }
    }
    FieldPoint at = ball.position();
    Team defender = at.x() < 0 ? Team.OURS : Team.THEIRS;
    if (touchesGoal(at)) {
      board.score(defender.other());
      stop(PlayMode.KICK_OFF, defender, FieldPoint.ORIGIN);
    } else if (!pitch.contains(at, -SphereBall.RADIUS)) {
      callOut(at, defender);
    }
  }

  private boolean touchesGoal(FieldPoint at) {
    Layout.GoalFrame goal = pitch.layout().goal();
    return Math.abs(at.x()) + SphereBall.RADIUS >= pitch.halfLength()
        && Math.abs(at.y()) < goal.width() / 2
        && ball.height() < goal.height();
  }

  private void callOut(FieldPoint at, Team defender) {
    Team taker = arena.lastTouch().map(actor -> actor.team().other()).orElse(defender);
    if (Math.abs(at.x()) <= pitch.halfLength() + SphereBall.RADIUS) {
      stop(PlayMode.KICK_IN, taker, pitch.confine(at, 0));
    } else if (taker == defender) {
      double x = Math.copySign(pitch.halfLength() - exclusion.scaled(GOAL_KICK_METRES), at.x());
      stop(PlayMode.GOAL_KICK, taker, new FieldPoint(x, 0));
    } else {
      FieldPoint corner = new FieldPoint(at.x(), Math.copySign(pitch.halfWidth(), at.y()));
      stop(PlayMode.CORNER_KICK, taker, pitch.confine(corner, CORNER_INSET));
    }
  }

  private void stop(PlayMode restart, Team taker, FieldPoint where) {
    coming = restart;
    spot = where;
    offside.wipe();
    board.call(restart == PlayMode.KICK_OFF ? PlayMode.BEFORE_KICK_OFF : PlayMode.STOPPED, taker);
  }

  private void restartAfter(double pause) {
    if (board.sinceCall() >= pause) {
      board.runClock(true);
      board.call(coming, board.restart());
      ball.placeAt(spot);
      keepOthersAway();
    }
  }

  private void judgeRestart() {
    Team taker = board.restart();
    arena.touches().forEach(offside::mark);
    if (isTaken(taker)) {
      board.playOn();
    } else if (board.sinceCall() >= DROP_BALL_SECONDS) {
      dropBall();
    } else {
      keepOthersAway();
    }
  }

  private boolean isTaken(Team taker) {
    return switch (board.mode()) {
      case GOAL_KICK ->
          !ball.position().equals(spot)
              && (!pitch.inPenaltyArea(taker, ball.position(), 0)
                  || !pitch.contains(ball.position(), SphereBall.RADIUS));
      case FREE_KICK -> arena.touches().stream().anyMatch(actor -> actor.team() == taker);
      default -> !arena.touches().isEmpty();
    };
  }

  private void keepOthersAway() {
    if (board.mode() == PlayMode.GOAL_KICK) {
      exclusion.penaltyArea(board.restart());
      return;
    }
    if (board.mode() == PlayMode.KICK_OFF) {
      exclusion.otherHalves();
    }
    exclusion.circle(board.restart().other(), spot);
  }

  private void dropBall() {
    FieldPoint at = spot;
    if (pitch.inPenaltyArea(at.x() < 0 ? Team.OURS : Team.THEIRS, at, 0)) {
      Area area = pitch.layout().penaltyArea();
      at =
          new FieldPoint(
              Math.copySign(pitch.halfLength() - area.depth(), at.x()),
              Math.copySign(area.width() / 2, at.y()));
    }
    ball.placeAt(at);
    exclusion.circle(Team.OURS, at);
    exclusion.circle(Team.THEIRS, at);
    offside.wipe();
    arena.report(new Event(Event.Type.RESTART, Team.NEITHER, 0, "drop ball"));
    board.playOn();
  }
}
