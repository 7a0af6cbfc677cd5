package dev.kickabout.agent.internal.behaviours.looking;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Sketch;
import java.util.Optional;

/**
 * Without a ball, turns once round, then walks to where it should be or somewhere new, and so on.
 */
final class FindBall implements Behaviour {
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
  private static final double DESIRE = 0.9;

  /** Each leg of the search, as a share of how far the body sees. */
  private static final double STRIDE = 0.35;

  private static final double ARRIVED_RADII = 4;

  private final CycleCache<ViewHistory> lookout;
  private Optional<Sweep> sweep = Optional.empty();
  private Optional<FieldPoint> waypoint = Optional.empty();
  private Optional<FieldPoint> expected = Optional.empty();
  private double giveUpAt;
  private int legs;

  FindBall(CycleCache<ViewHistory> lookout) {
    this.lookout = lookout;
  }

  @Override
  public String name() {
    return "findBall";
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    if (situation.ball().isPresent()) {
      Ball ball = situation.ball().get();
      expected =
          Optional.of(
              situation
                  .body()
                  .ball()
                  .positionAfter(ball.position(), ball.velocity(), Double.POSITIVE_INFINITY));
      sweep = Optional.empty();
      waypoint = Optional.empty();
      legs = 0;
      return Proposal.ABSTAIN;
    }
    FieldPoint here = situation.self().position();
    if (waypoint.isPresent()
        && situation.time() < giveUpAt
        && here.distanceTo(waypoint.get()) > ARRIVED_RADII * situation.body().build().radius()) {
      return Proposal.act(
          new Action.Move(waypoint.get(), here.directionTo(waypoint.get()), 1), DESIRE);
    }
    waypoint = Optional.empty();
    if (sweep.isEmpty()) {
      sweep = Optional.of(Sweep.begin(situation, lookout.of(situation), 0));
    }
    Optional<Proposal> step = sweep.get().step(situation, lookout.of(situation), DESIRE);
    if (step.isEmpty()) {
      sweep = Optional.empty();
      waypoint = Optional.of(nextWaypoint(situation));
      giveUpAt =
          situation.time()
              + 2 * here.distanceTo(waypoint.get()) / situation.body().build().topSpeed();
    }
    return step.orElse(Proposal.ABSTAIN);
  }

  /** A sunflower spiral covers the ground evenly, however far it is followed. */
  private FieldPoint nextWaypoint(Situation situation) {
    int leg = expected.isPresent() ? legs++ : ++legs;
    FieldPoint centre = expected.orElse(situation.belief().start().position());
    FieldPoint spot =
        centre.plus(
            Vector.polar(
                STRIDE * situation.body().eyes().range() * Math.sqrt(leg), leg * GOLDEN_ANGLE));
    return situation
        .belief()
        .pitch()
        .map(pitch -> pitch.confine(spot, pitch.halfWidth() / 3))
        .orElse(spot);
  }
}
