package dev.kickabout.agent.internal.behaviours.street;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.analysis.AtBall;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;

/**
 * Play Everywhere's {@code (isat ?movable ?location)}. The ball is on {@code ballposition} until it
 * has been reached and a shot is open, then on {@code kickingposition}, and once scored on {@code
 * goaltarget}. The robot is with the ball or else on {@code strikerposition}.
 */
final class PaperPlaces implements Fluent {
  private static final String KICKING_POSITION = "kickingposition";

  private final CycleCache<Boolean> atBall;
  private final CycleCache<Boolean> shotOpen;
  private final CycleCache<CrossedMouths> passages;
  private final CycleCache<Places> places = new CycleCache<>(this::locate);
  private int reachedInEpisode = -1;
  private FieldPoint lastLay = FieldPoint.ORIGIN;

  private record Places(String robot, String ball) {}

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
        && arguments.get(1).equals(arguments.get(0).equals(Kinds.BALL) ? now.ball() : now.robot());
  }

  /** Its {@code move-robot}, which a policy needs only to walk back to where the ball lay. */
  Proposal walk(Situation situation) {
    boolean back =
        situation.task().flatMap(Task::object).filter(Near.BALL_POSITION::equals).isPresent();
    FieldPoint place = back ? lastLay : situation.belief().start().position();
    return Proposal.go(
        Distribution.normal(place, situation.body().ball().radius()), WalkBehaviours.DESIRE);
  }

  private Places locate(Situation situation) {
    boolean withBall = atBall.of(situation);
    if (passages.of(situation).scored()) {
      boolean back = situation.self().position().distanceTo(lastLay) < AtBall.radius(situation);
      return new Places(back ? Near.BALL_POSITION : KICKING_POSITION, "goaltarget");
    }
    boolean kickable = shotOpen.of(situation) && reachedInEpisode == situation.episode();
    if (withBall) {
      reachedInEpisode = situation.episode();
    }
    if (!kickable) {
      lastLay = situation.ball().map(Ball::position).orElse(lastLay);
    }
    String ball = kickable ? KICKING_POSITION : Near.BALL_POSITION;
    return new Places(withBall ? ball : "strikerposition", ball);
  }
}
