package dev.kickabout.agent.behaviour;

import dev.kickabout.game.Message;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What one behaviour wants. Each desire runs from -1 (do the opposite) through 0 (no opinion) to 1.
 * Start from {@link #ABSTAIN}, or from {@link #go} or {@link #act}, and add the rest.
 */
public record Proposal(
    Optional<Location> location,
    Optional<Act> act,
    Optional<Glance> glance,
    Optional<Message> say) {
  public static final Proposal ABSTAIN =
      new Proposal(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

  /** Go somewhere at full effort, facing the ball; a negative desire says to keep away. */
  public static Proposal go(Distribution where, double desire) {
    return go(new Location(where, desire, OptionalDouble.empty(), 1));
  }

  public static Proposal go(Location location) {
    return new Proposal(
        Optional.of(location), Optional.empty(), Optional.empty(), Optional.empty());
  }

  /** Kick, or do something else in place of moving; a negative desire speaks against like kicks. */
  public static Proposal act(Action action, double desire) {
    return ABSTAIN.acting(action, desire);
  }

  public Proposal acting(Action action, double desire) {
    return new Proposal(location, Optional.of(new Act(action, desire)), glance, say);
  }

  public Proposal looking(Gaze gaze, double desire) {
    return new Proposal(location, act, Optional.of(new Glance(gaze, desire)), say);
  }

  public Proposal saying(Message message) {
    return new Proposal(location, act, glance, Optional.of(message));
  }

  public double locationDesire() {
    return location.isPresent() ? location.get().desire() : 0;
  }

  public double kickDesire() {
    return act.isPresent() ? act.get().desire() : 0;
  }

  /**
   * A wish to be somewhere.
   *
   * @param facing the direction to face there; absent means toward the ball
   * @param effort from 0 to 1
   */
  public record Location(Distribution where, double desire, OptionalDouble facing, double effort) {
    public Location {
      requireDesire(desire);
    }
  }

  /** A kick, or another action that suspends moving when it wins. */
  public record Act(Action action, double desire) {
    public Act {
      requireDesire(desire);
    }
  }

  /** A wish to look somewhere; the strongest wins. */
  public record Glance(Gaze gaze, double desire) {
    public Glance {
      requireDesire(desire);
    }
  }

  private static void requireDesire(double desire) {
    if (!(Math.abs(desire) <= 1)) {
      throw new IllegalArgumentException("a desire must be from -1 to 1, not " + desire);
    }
  }
}
