package dev.kickabout.simulator.internal.disc;

import dev.kickabout.bodies.disc.Flags;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.pitch.Area;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Contacts;
import dev.kickabout.simulator.internal.arena.GameBall;
import dev.kickabout.simulator.internal.arena.Referee;
import dev.kickabout.simulator.internal.arena.Scoreboard;
import dev.kickabout.simulator.internal.referee.Offside;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The league's referee: halves, goals, the ball out of play, offside, charges and the keeper. */
final class DiscReferee implements Referee {
  private static final double GOAL_PAUSE = 5;
  private static final double FOUL_PAUSE = 3;
  private static final double DROP_BALL_SECONDS = 10;
  private static final double RESTART_DISTANCE = 9.15;
  private static final double MESSAGES_PER_SECOND = 110;
  private static final double BALL_RADIUS = 0.085;
  private static final double CORNER_INSET = 1;
  private static final double CHARGE_SEEN = 0.5;

  private final Arena arena;
  private final Scoreboard board;
  private final GameBall ball;
  private final Pitch pitch;
  private final Incidents incidents;
  private final RandomGenerator random;
  private final Offside offside;
  private boolean secondHalf;
  private PlayMode coming = PlayMode.KICK_OFF;
  private FieldPoint before = FieldPoint.ORIGIN;

  DiscReferee(Arena arena, Pitch pitch, Incidents incidents, RandomGenerator random) {
    this.arena = arena;
    this.board = arena.board();
    this.ball = arena.ball();
    this.pitch = pitch;
    this.incidents = incidents;
    this.random = random;
    this.offside = new Offside(arena);
    if (arena.linedUpForKickOff()) {
      pause(PlayMode.KICK_OFF, Team.OURS, FieldPoint.ORIGIN);
    }
  }

  @Override
  public Optional<Fixture> fixture(Team team) {
    Pitch flagged = pitch.withMarks(Flags.of(pitch.layout(), team == Team.OURS));
    return Optional.of(
        new Fixture(flagged, incidents.seconds(), true, RESTART_DISTANCE, MESSAGES_PER_SECOND));
  }

  @Override
  public void stopFor(Team taker) {
    pause(PlayMode.INDIRECT_FREE_KICK, taker, pitch.confine(ball.position(), CORNER_INSET));
  }

  @Override
  public void openWith(PlayMode restart, Team taker) {
    secondHalf = true;
    if (restart == PlayMode.KICK_OFF) {
      pause(restart, taker, FieldPoint.ORIGIN);
    } else {
      board.runClock(true);
      award(restart, taker, ball.position());
    }
  }

  @Override
  public void judge() {
    board.tick();
    switch (board.mode()) {
      case PLAY_ON -> judgePlay();
      case BEFORE_KICK_OFF -> resumeAfter(GOAL_PAUSE);
      case STOPPED -> resumeAfter(FOUL_PAUSE);
      default -> judgeRestart();
    }
    before = ball.position();
    if (board.clock() >= incidents.seconds()) {
      board.call(PlayMode.OVER, Team.NEITHER);
    } else if (!secondHalf && board.clock() >= incidents.seconds() / 2) {
      secondHalf = true;
      pause(PlayMode.KICK_OFF, Team.THEIRS, FieldPoint.ORIGIN);
    }
  }

  private void judgePlay() {
    Optional<Actor> charger =
        incidents.takeCharge().filter(any -> random.nextDouble() < CHARGE_SEEN);
    Optional<Actor> caughtOffside =
        arena.touches().stream().filter(offside::isCalledOn).findFirst();
    if (incidents.holder().isPresent()) {
      judgeCatch(incidents.holder().get());
    } else if (charger.isPresent()) {
      foul(charger.get(), "charge");
    } else if (caughtOffside.isPresent()) {
      foul(caughtOffside.get(), "offside");
    } else if (!pitch.contains(ball.position(), -BALL_RADIUS)) {
      judgeOut(ball.position());
    }
  }

  private void judgeCatch(Actor keeper) {
    if (!pitch.inPenaltyArea(keeper.team(), ball.position(), -BALL_RADIUS)) {
      foul(keeper, "handling");
    } else if (arena
        .lastTouch()
        .filter(last -> last != keeper && last.team() == keeper.team())
        .isPresent()) {
      foul(keeper, "back pass");
    } else {
      award(PlayMode.FREE_KICK, keeper.team(), ball.position());
    }
  }

  private void foul(Actor offender, String reason) {
    arena.report(Event.Type.FOUL, offender, reason);
    boolean indirect = pitch.inPenaltyArea(offender.team(), ball.position(), 0);
    pause(
        indirect ? PlayMode.INDIRECT_FREE_KICK : PlayMode.FREE_KICK,
        offender.team().other(),
        pitch.confine(ball.position(), CORNER_INSET));
  }

  private void judgeOut(FieldPoint at) {
    Team defender = at.x() < 0 ? Team.OURS : Team.THEIRS;
    Team taker = arena.lastTouch().map(actor -> actor.team().other()).orElse(defender);
    Area box = pitch.layout().goalArea();
    if (Math.abs(at.x()) <= pitch.halfLength() + BALL_RADIUS) {
      award(PlayMode.KICK_IN, taker, pitch.confine(at, 0));
    } else if (pitch.goalOf(defender).crossing(new Segment(at.toward(before, 4), at)).isPresent()) {
      board.score(defender.other());
      pause(PlayMode.KICK_OFF, defender, FieldPoint.ORIGIN);
    } else if (taker == defender) {
      award(
          PlayMode.GOAL_KICK,
          taker,
          towards(at, pitch.halfLength() - box.depth(), box.width() / 2));
    } else {
      FieldPoint corner = towards(at, pitch.halfLength(), pitch.halfWidth());
      award(PlayMode.CORNER_KICK, taker, pitch.confine(corner, CORNER_INSET));
    }
  }

  private static FieldPoint towards(FieldPoint quarter, double x, double y) {
    return new FieldPoint(Math.copySign(x, quarter.x()), Math.copySign(y, quarter.y()));
  }

  /** Stops the clock before a restart. */
  private void pause(PlayMode restart, Team taker, FieldPoint spot) {
    coming = restart;
    incidents.setHolder(null);
    ball.placeAt(spot);
    board.runClock(false);
    board.call(restart == PlayMode.KICK_OFF ? PlayMode.BEFORE_KICK_OFF : PlayMode.STOPPED, taker);
  }

  private void resumeAfter(double seconds) {
    if (board.sinceCall() >= seconds) {
      board.runClock(true);
      award(coming, board.restart(), ball.position());
    }
  }

  private void award(PlayMode restart, Team taker, FieldPoint spot) {
    offside.wipe();
    ball.placeAt(spot);
    board.call(restart, taker);
    keepOthersAway();
  }

  private void judgeRestart() {
    PlayMode mode = board.mode();
    if (mode == PlayMode.FREE_KICK || mode == PlayMode.INDIRECT_FREE_KICK) {
      arena.touches().forEach(offside::mark);
    }
    boolean taken =
        mode == PlayMode.GOAL_KICK
            ? !pitch.inPenaltyArea(board.restart(), ball.position(), 0)
                || !pitch.contains(ball.position(), 0)
            : arena.wasKicked();
    if (taken || board.sinceCall() >= DROP_BALL_SECONDS) {
      incidents.setHolder(null);
      board.playOn();
    } else {
      keepOthersAway();
    }
  }

  private void keepOthersAway() {
    Team taker = board.restart();
    boolean fromTheBox = board.mode() == PlayMode.GOAL_KICK || incidents.holder().isPresent();
    for (Actor actor : arena.actors()) {
      FieldPoint at = actor.position();
      if (board.mode() == PlayMode.KICK_OFF
          && actor.team() != taker
          && at.x() * actor.attack() > 0) {
        actor.setPosition(new FieldPoint(-at.x(), at.y()));
      }
      if (actor.team() != taker && fromTheBox && pitch.inPenaltyArea(taker, at, 0)) {
        double edge = pitch.halfLength() - pitch.layout().penaltyArea().depth();
        actor.setPosition(new FieldPoint(actor.attack() * (edge - CORNER_INSET), at.y()));
      } else if (actor.team() != taker && !fromTheBox) {
        Contacts.keepOff(actor, ball.position(), RESTART_DISTANCE);
      }
    }
  }
}
