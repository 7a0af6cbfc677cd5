package dev.kickabout.agent.internal.behaviours.street;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Spot;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.analysis.AtBall;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;
import java.util.Optional;

/**
 * Play Everywhere's {@code (isat ?movable ?location)}. The ball is on {@link Spot#BALL} until it
 * has been reached and a shot is open, then on {@link Spot#SHOT}, and once scored on {@link
 * Spot#GOAL}. The robot is with the ball or else on {@link Spot#START}.
 */
final class PaperPlaces implements Fluent {

  private final CycleCache<Boolean> atBall;
  private final CycleCache<Boolean> shotOpen;
  private final CycleCache<CrossedMouths> passages;
  private final CycleCache<Places> places = new CycleCache<>(this::locate);
  private int reachedInEpisode = -1;
  private FieldPoint lastLay = FieldPoint.ORIGIN;

  private record Places(Spot robot, Spot ball) {}

  PaperPlaces(
      CycleCache<Boolean> atBall,
      CycleCache<Boolean> shotOpen,
      CycleCache<CrossedMouths> passages) {
    this.atBall = atBall;
    this.shotOpen = shotOpen;
    this.passages = passages;
  }

  @Override
  public String name() {
    return "paper-place";
  }

  @Override
  public boolean holds(Situation situation, List<String> arguments) {
    Places now = places.of(situation);
    return arguments.size() == 2
        && situation
            .spot(arguments.get(1))
            .equals(Optional.of(arguments.get(0).equals(Kinds.BALL) ? now.ball() : now.robot()));
  }

  /** Its {@code move-robot}, which a policy needs only to walk back to where the ball lay. */
  Proposal walk(Situation situation) {
    boolean back = situation.task().flatMap(Task::object).filter(situation::isBall).isPresent();
    FieldPoint place = back ? lastLay : situation.belief().start().position();
    return Proposal.go(
        Distribution.normal(place, situation.body().ball().radius()), WalkBehaviours.DESIRE);
  }

  private Places locate(Situation situation) {
    boolean withBall = atBall.of(situation);
    if (passages.of(situation).scored()) {
      boolean back = situation.self().position().distanceTo(lastLay) < AtBall.radius(situation);
      return new Places(back ? Spot.BALL : Spot.SHOT, Spot.GOAL);
    }
    boolean kickable = shotOpen.of(situation) && reachedInEpisode == situation.episode();
    if (withBall) {
      reachedInEpisode = situation.episode();
    }
    if (!kickable) {
      lastLay = situation.ball().map(Ball::position).orElse(lastLay);
    }
    Spot ball = kickable ? Spot.SHOT : Spot.BALL;
    return new Places(withBall ? ball : Spot.START, ball);
  }
}
