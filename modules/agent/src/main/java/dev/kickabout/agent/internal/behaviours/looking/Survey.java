package dev.kickabout.agent.internal.behaviours.looking;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.sketch.Sketch;
import java.util.Optional;

/**
 * Stops and looks all round: at the start and before playing at a lone goal, so that a second goal
 * is found before the first is scored in, and again whenever some direction has gone unsearched too
 * long. It also looks twice at whatever seems to have come or gone.
 */
final class Survey implements Behaviour {
  private static final double STILL_FRESH_SECONDS = 3;
  private static final double NEAR_BALL_SECONDS = 3;

  private final CycleCache<ViewHistory> lookout;
  private final MapDiscrepancies discrepancies = new MapDiscrepancies();
  private Optional<Sweep> sweep = Optional.empty();
  private int doubleCheckedIn = -1;
  private double endedAt = Double.NEGATIVE_INFINITY;

  Survey(CycleCache<ViewHistory> lookout) {
    this.lookout = lookout;
  }

  @Override
  public String name() {
    return "survey";
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    ViewHistory seen = lookout.of(situation);
    LookParameters parameters = situation.parameters(LookParameters.class);
    boolean idle = situation.time() - situation.goalMetAt() < 1;
    if (sweep.isEmpty()
        && situation.time() - Math.max(endedAt, seen.searchedAllRoundAt())
            > (idle ? parameters.idleSeconds() : parameters.busySeconds())) {
      sweep = Optional.of(Sweep.begin(situation, seen, STILL_FRESH_SECONDS));
    } else if (sweep.isEmpty()
        && doubleCheckedIn != situation.episode()
        && isAboutToPlayAtALoneGoal(situation)) {
      doubleCheckedIn = situation.episode();
      sweep = Optional.of(Sweep.begin(situation, seen, 0));
    }
    Optional<Proposal> step = sweep.flatMap(turn -> turn.step(situation, seen, 1));
    if (sweep.isPresent() && step.isEmpty()) {
      endedAt = situation.time();
      sweep = Optional.empty();
    }
    Proposal proposal = step.orElse(Proposal.ABSTAIN);
    return discrepancies
        .doubt(situation)
        .map(spot -> proposal.looking(new Gaze(spot, situation.body().eyes().widths().get(0)), 1))
        .orElse(proposal);
  }

  /** If a second goal has been missed or put down meanwhile, this one may be our own. */
  private static boolean isAboutToPlayAtALoneGoal(Situation situation) {
    double near = NEAR_BALL_SECONDS * situation.body().build().topSpeed();
    return situation.map().targetGoal().filter(Mouth::eitherSide).isPresent()
        && situation
            .ball()
            .filter(ball -> ball.position().distanceTo(situation.self().position()) < near)
            .isPresent();
  }
}
