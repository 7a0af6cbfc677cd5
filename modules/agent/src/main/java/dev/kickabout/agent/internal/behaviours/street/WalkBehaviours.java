package dev.kickabout.agent.internal.behaviours.street;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.analysis.AtBall;
import dev.kickabout.agent.semantics.Element;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import java.util.Optional;
import java.util.OptionalDouble;

/** The street behaviours that need no memory. */
final class WalkBehaviours {
  static final double DESIRE = 0.8;

  private WalkBehaviours() {}

  /** Walks to the ball: behind it where there is a goal, and else straight up to it. */
  static Proposal reachBall(Situation situation) {
    return situation
        .ball()
        .map(
            ball -> {
              FieldPoint rest = rest(situation, ball);
              double direction =
                  situation
                      .map()
                      .targetGoal()
                      .map(goal -> goal.aim(rest))
                      .orElse(situation.self().position().directionTo(rest));
              Pose stance = situation.body().stance(rest, direction);
              return standAt(
                  situation,
                  stance.position().toward(rest, -situation.body().ball().radius()),
                  stance.heading());
            })
        .orElse(Proposal.ABSTAIN);
  }

  /** Walks up to the thing that the task names. */
  static Proposal goTo(Situation situation) {
    Optional<String> object = situation.task().flatMap(Task::object);
    if (object.filter(situation::isBall).isPresent()) {
      return reachBall(situation);
    }
    FieldPoint here = situation.self().position();
    return object
        .flatMap(situation.map()::named)
        .map(Element::position)
        .map(
            thing ->
                standAt(
                    situation,
                    thing.toward(here, AtBall.radius(situation)),
                    here.directionTo(thing)))
        .orElse(Proposal.ABSTAIN);
  }

  /** Where the ball will come to rest, which is where a walker will find it. */
  static FieldPoint rest(Situation situation, Ball ball) {
    return situation
        .body()
        .ball()
        .positionAfter(ball.position(), ball.velocity(), Double.POSITIVE_INFINITY);
  }

  private static Proposal standAt(Situation situation, FieldPoint spot, double facing) {
    Distribution where = Distribution.normal(spot, situation.body().ball().radius() / 2);
    return Proposal.go(new Proposal.Location(where, DESIRE, OptionalDouble.of(facing), 1));
  }
}
