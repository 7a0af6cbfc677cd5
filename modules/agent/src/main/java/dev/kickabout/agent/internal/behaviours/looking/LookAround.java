package dev.kickabout.agent.internal.behaviours.looking;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.sketch.Sketch;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns the head to whatever is most overdue: the ball, the goal, or the direction that has gone
 * unsearched longest, where something may have been put down.
 */
final class LookAround implements Behaviour {
  private static final double DESIRE = 0.5;

  /** A ball within this many seconds' walk is about to be played. */
  private static final double NEAR_SECONDS = 3;

  private static final double LONGEST_GLANCE_SECONDS = 1.2;
  private static final double GOAL_GLANCE_SECONDS = 0.3;

  private final CycleCache<ViewHistory> lookout;
  private Subject subject = Subject.BALL;
  private double direction;
  private double since;
  private double inViewSince;

  private enum Subject {
    BALL,
    GOAL,
    ROUND
  }

  LookAround(CycleCache<ViewHistory> lookout) {
    this.lookout = lookout;
  }

  @Override
  public String name() {
    return "lookAround";
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    ViewHistory seen = lookout.of(situation);
    if (isSatisfied(situation, seen)) {
      choose(situation, seen);
    }
    Gaze gaze = ViewHistory.afar(situation, direction);
    if (subject == Subject.BALL && situation.ball().isPresent()) {
      gaze = new Gaze(situation.ball().get().position(), gaze.width());
    }
    return Proposal.ABSTAIN.looking(gaze, DESIRE);
  }

  private boolean isSatisfied(Situation situation, ViewHistory seen) {
    double now = situation.time();
    if (seen.glimpsedAt(direction) < now) {
      inViewSince = now;
    }
    return now - since > LONGEST_GLANCE_SECONDS
        || switch (subject) {
          case BALL ->
              situation.ball().isEmpty()
                  || (now - since > LONGEST_GLANCE_SECONDS / 3
                      && situation.ball().get().age() < 2 * situation.body().build().cycle());
          case GOAL -> now - inViewSince >= GOAL_GLANCE_SECONDS;
          case ROUND -> seen.searchedAt(direction) > since;
        };
  }

  private void choose(Situation situation, ViewHistory seen) {
    LookParameters parameters = situation.parameters(LookParameters.class);
    double now = situation.time();
    Pose pose = situation.self().pose();
    Eyes eyes = situation.body().eyes();
    double reach = seen.neck(situation) + eyes.widths().get(0) / 4;
    boolean busy = situation.ball().filter(ball -> isLively(situation, ball)).isPresent();
    since = now;
    inViewSince = now;
    double ballDue =
        situation
            .ball()
            .map(ball -> ball.age() / parameters.ballSeconds() * (busy ? 8 : 1))
            .orElse(0.0);
    Optional<Double> toGoal =
        ofInterest(situation.map())
            .map(pose.position()::directionTo)
            .filter(way -> Angles.apart(way, pose.heading()) <= reach)
            .min(Comparator.comparingDouble(seen::glimpsedAt))
            .filter(way -> now - seen.glimpsedAt(way) > parameters.goalSeconds());
    double stalest = seen.stalest(pose.heading(), reach);
    boolean roundDue =
        situation.ball().isEmpty()
            || now - seen.searchedAt(stalest) > parameters.roundSeconds() * (busy ? 4 : 1);
    subject =
        ballDue >= 1
            ? Subject.BALL
            : toGoal.isPresent() ? Subject.GOAL : roundDue ? Subject.ROUND : Subject.BALL;
    direction = toGoal.orElse(stalest);
  }

  /**
   * The goal's posts and, until there are two goals, any post whose partner has yet to be found.
   */
  private static Stream<FieldPoint> ofInterest(SemanticMap map) {
    Stream<FieldPoint> posts =
        map.targetGoal().stream().flatMap(goal -> Stream.of(goal.line().from(), goal.line().to()));
    if (map.ownGoal().isPresent()) {
      return posts;
    }
    Set<Element> paired =
        map.elements().stream()
            .flatMap(whole -> whole.parts().stream())
            .collect(Collectors.toSet());
    return Stream.concat(
        posts,
        map.elements().stream()
            .filter(element -> element.concepts().size() > 1 && !paired.contains(element))
            .map(Element::position));
  }

  private static boolean isLively(Situation situation, Ball ball) {
    double pace = situation.body().build().topSpeed();
    return ball.velocity().length() > pace
        || ball.position().distanceTo(situation.self().position()) < NEAR_SECONDS * pace;
  }
}
