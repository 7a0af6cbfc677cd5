package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import java.util.Optional;

/** Has a walking robot beamed to its place before a kick-off, facing the opponents' end. */
final class Beamer {
  private static final double IN_PLACE = 0.6;

  /** A beam is not repeated sooner, so that the robot can land and look round. */
  private static final double PAUSE_SECONDS = 1;

  /** A robot that is beamed once in mid-stride falls, so after play it first comes to a stand. */
  private static final double HALTING_SECONDS = 1.2;

  private static final double NEAREST_TO_HALFWAY = 0.3;

  /** Longer than the proxy takes to bring running legs to rest, which is 30 cycles. */
  private static final double HOLDING_SECONDS = 0.8;

  private final boolean holds;
  private Optional<FieldPoint> target = Optional.empty();
  private double heldUntil = Double.NEGATIVE_INFINITY;
  private double playedAt = Double.NEGATIVE_INFINITY;

  private Beamer(boolean holds) {
    this.holds = holds;
  }

  /** For a server whose beam also straightens and stills the legs. */
  static Beamer atOnce() {
    return new Beamer(false);
  }

  /**
   * For a walk that is cut off at a goal, and would topple. Each beam sets the robot upright and at
   * rest, so it is beamed in every cycle until its legs are still.
   */
  static Beamer holding() {
    return new Beamer(true);
  }

  /** Where the robot is to be held in this cycle, if anywhere. */
  Optional<FieldPoint> held(double time) {
    return target.filter(at -> time < heldUntil);
  }

  /** Whether play has only just stopped. */
  boolean isHalting(Decision decision) {
    return decision.belief().time() < playedAt + HALTING_SECONDS;
  }

  /** Where to beam now, if anywhere and if the robot is ready for it. */
  Optional<FieldPoint> consider(Decision decision, GameState game, boolean ready) {
    Belief belief = decision.belief();
    if (game.mode() != PlayMode.BEFORE_KICK_OFF) {
      playedAt = belief.time();
    }
    boolean halting = holds && isHalting(decision);
    if (game.mode() != PlayMode.BEFORE_KICK_OFF
        || !ready
        || belief.time() < heldUntil + PAUSE_SECONDS
        || !(decision.intent().action() instanceof Action.Place place)) {
      return Optional.empty();
    }
    FieldPoint at = new FieldPoint(Math.min(place.at().x(), -NEAREST_TO_HALFWAY), place.at().y());
    if (!halting && !belief.self().lost() && belief.self().position().distanceTo(at) < IN_PLACE) {
      return Optional.empty();
    }
    heldUntil = belief.time() + (halting ? HOLDING_SECONDS : 0);
    target = Optional.of(at);
    return target;
  }

  /** Whether a beam has been sent and may not have acted yet. */
  boolean isUnderWay(double time) {
    return target.isPresent() && time < heldUntil + 3.5 * BodyAdapter.STEP;
  }

  /** Where the robot has landed; each beam is told once. */
  Optional<Pose> takeLanding() {
    Optional<Pose> landing = target.map(at -> new Pose(at, 0));
    target = Optional.empty();
    return landing;
  }
}
