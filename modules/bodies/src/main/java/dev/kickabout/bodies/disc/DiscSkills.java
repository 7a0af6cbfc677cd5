package dev.kickabout.bodies.disc;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns one player's intents into a disc's orders, cycle by cycle. */
public final class DiscSkills {
  private static final double PLACED = 0.7;

  /** A player who jumps nearer to the halfway line than this is warned. */
  private static final double OWN_HALF = -0.5;

  private static final int KEEPER_JUMPS = 2;
  private static final double MISSED_SECONDS = 0.45;
  private static final double SEARCH_TURN = 2;
  private static final double KEEPER_AREA_MARGIN = 1;

  /** Players who move faster than this, in metres a second, will be gone when we get there. */
  private static final double LINGERING = 1.5;

  private static final int OUTLETS = 5;
  private static final double CLEARLY_NEARER = 2;

  private final Pitch pitch;
  private final GoToSkill travel = new GoToSkill();
  private final BallPlay ballPlay;
  private int jumpsWithBall;
  private int turn;

  public DiscSkills(Pitch pitch, boolean keeper) {
    this.pitch = pitch;
    ballPlay = new BallPlay(keeper);
  }

  /** The orders for this cycle; to be asked once in each. */
  public DiscCommand orders(
      Disc disc, SenseBody felt, RefereeConstraints rules, Intent intent, Belief belief) {
    ballPlay.watch(disc, belief, rules.game());
    jumpsWithBall = rules.holdsBall() ? jumpsWithBall : 0;
    ReachModel reachModel = disc.sprint(felt.stamina().effort());
    DiscState self = disc.runner(belief.self());
    BodyCommand command =
        felt.frozen() ? BodyCommand.REST : command(disc, felt, rules, intent, belief);
    DiscState then = reachModel.legs().after(self, command);
    double neckLimit = disc.eyes().neck();
    double wanted = then.bearingOf(intent.gaze().at());
    double neck =
        Math.toRadians(Math.rint(Math.toDegrees(Scalars.clamp(wanted, -neckLimit, neckLimit))));

    Pose face = new Pose(then.position(), then.heading() + neck);
    return new DiscCommand(
        command, neck - felt.neck(), face, intent.gaze().width(), informant(belief));
  }

  private BodyCommand command(
      Disc disc, SenseBody felt, RefereeConstraints rules, Intent intent, Belief belief) {
    if (!intent.command().isEmpty()) {
      return new DiscControls(disc).command(intent.command(), belief);
    }
    Action action = intent.action();
    ReachModel reachModel = disc.sprint(felt.stamina().effort());
    DiscState self = disc.runner(belief.self());
    if (action instanceof Action.Place place) {
      action = new Action.Move(place.at(), place.at().directionTo(ballOrCentre(belief)), 0.8);
    }
    if (action instanceof Action.Move move) {
      if (rules.game().mode() == PlayMode.BEFORE_KICK_OFF || rules.holdsBall()) {
        return jump(move, self, rules)
            .orElseGet(() -> GoToSkill.face(reachModel.legs(), self, move.facing()));
      }
      double power = StaminaManager.power(disc, felt, rules.secondsLeft(), move.effort());
      return travel.toward(reachModel, self, move, power, obstacles(belief));
    }
    if (action instanceof Action.Stand || belief.ball().isEmpty()) {
      double turn = self.bearingOf(intent.gaze().at());
      return Math.abs(turn) > disc.eyes().neck()
          ? reachModel.legs().turn(self, turn)
          : BodyCommand.REST;
    }
    Ball believed = belief.ball().orElseThrow();
    if (believed.age() > MISSED_SECONDS
        && believed.position().distanceTo(self.position()) < disc.feet().reach()) {
      // A ball this near would have been felt, so it is gone: look behind.
      return reachModel.legs().turn(self, SEARCH_TURN);
    }
    BallState ball = disc.roll(believed);
    NearbyOpponents rivals = new NearbyOpponents(disc, belief, ball.position());
    // A tired player plans as a weaker body at full power, which comes to the same.
    double share = StaminaManager.sprintShare(disc, felt, rules.secondsLeft());
    ReachModel affordable = disc.sprint(share * felt.stamina().effort());
    BallContest contest =
        new BallContest(disc, affordable, self, ball, rivals, belief.players(), pitch);
    return weakened(ballPlay.command(action, contest, rules), share);
  }

  private static BodyCommand weakened(BodyCommand command, double share) {
    if (command instanceof BodyCommand.Stride stride) {
      return new BodyCommand.Stride(
          weakened(stride.left(), share), weakened(stride.right(), share));
    }
    return command instanceof BodyCommand.Dash dash ? weakened(dash, share) : command;
  }

  private static BodyCommand.Dash weakened(BodyCommand.Dash dash, double share) {
    return new BodyCommand.Dash(share * dash.power(), dash.direction());
  }

  /** A keeper with the ball may jump twice, and must stay in its area. */
  private Optional<BodyCommand> jump(Action.Move move, DiscState self, RefereeConstraints rules) {
    FieldPoint spot = pitch.confine(move.to(), 0);
    spot = new FieldPoint(Math.min(spot.x(), OWN_HALF), spot.y());
    if (rules.holdsBall()) {
      double goalLine = -pitch.halfLength();
      double depth = pitch.layout().penaltyArea().depth() - KEEPER_AREA_MARGIN;
      double side = pitch.layout().penaltyArea().width() / 2 - KEEPER_AREA_MARGIN;
      spot =
          new FieldPoint(
              Scalars.clamp(spot.x(), goalLine + KEEPER_AREA_MARGIN, goalLine + depth),
              Scalars.clamp(spot.y(), -side, side));
    }
    if (self.position().distanceTo(spot) < PLACED || jumpsWithBall == KEEPER_JUMPS) {
      return Optional.empty();
    }
    jumpsWithBall++;
    return Optional.of(new BodyCommand.Jump(spot));
  }

  private static List<FieldPoint> obstacles(Belief belief) {
    List<FieldPoint> obstacles = new ArrayList<>();
    belief
        .ball()
        .filter(ball -> ball.velocity().length() < LINGERING)
        .ifPresent(ball -> obstacles.add(ball.position()));
    for (OtherPlayer player : belief.players()) {
      if (player.mover().velocity().length() < LINGERING && player.age() < 0.5) {
        obstacles.add(player.position());
      }
    }
    return obstacles;
  }

  private static FieldPoint ballOrCentre(Belief belief) {
    return belief.ball().map(Ball::position).orElse(FieldPoint.ORIGIN);
  }

  /**
   * The teammate nearest the ball knows most about it, and is the one who may pass. That one itself
   * hears the next few in turn.
   */
  private OptionalInt informant(Belief belief) {
    FieldPoint ball = ballOrCentre(belief);
    List<OtherPlayer> mates =
        belief.players().stream()
            .filter(player -> player.team() == Team.OURS && player.number() > 0)
            .sorted(Comparator.comparingDouble(player -> player.position().distanceTo(ball)))
            .limit(OUTLETS)
            .toList();
    if (mates.isEmpty()) {
      return OptionalInt.empty();
    }
    double own = belief.self().position().distanceTo(ball);
    boolean nearest = own + CLEARLY_NEARER < mates.get(0).position().distanceTo(ball);
    return OptionalInt.of(mates.get(nearest ? turn++ % mates.size() : 0).number());
  }
}
