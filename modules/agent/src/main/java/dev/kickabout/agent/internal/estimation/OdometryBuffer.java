package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * The strides that the filters have not taken yet. A picture shows an earlier moment than the
 * percept that brings it, so the filters stay at the last picture and the present is worked out
 * from there.
 */
public final class OdometryBuffer {
  private static final double INSTANT = 1e-6;

  private final Deque<Leg> legs = new ArrayDeque<>();
  private double end = Double.NaN;
  private Vector velocity = Vector.ZERO;

  /** A stride, with the change of velocity over it in the frame of its beginning. */
  private record Leg(OdometryStep stride, Vector speedUp) {}

  public void add(Percept percept) {
    Odometry odometry = percept.odometry();
    boolean carried = percept.condition().carried();
    OdometryStep stride =
        new OdometryStep(
            Double.isNaN(end) ? percept.time() : end,
            percept.time(),
            carried ? Vector.ZERO : odometry.step().vector(),
            carried ? 0 : odometry.turn(),
            Scalars.square(odometry.stepSigma()),
            Scalars.square(odometry.turnSigma()),
            carried,
            percept.fix().orElse(null));
    legs.add(new Leg(stride, odometry.velocity().rotated(odometry.turn()).minus(velocity)));
    end = percept.time();
    velocity = odometry.velocity();
  }

  /** Hands over all strides up to a moment, and cuts the one that the moment falls in. */
  public void takeUntil(double time, Consumer<OdometryStep> taker) {
    while (!legs.isEmpty() && legs.getFirst().stride().until() <= time + INSTANT) {
      taker.accept(legs.removeFirst().stride());
    }
    if (!legs.isEmpty() && legs.getFirst().stride().from() < time - INSTANT) {
      taker.accept(cut(legs.removeFirst(), time));
    }
  }

  /** The strides from the filters' moment to the present. */
  public List<OdometryStep> rest() {
    List<OdometryStep> rest = new ArrayList<>(legs.size());
    legs.forEach(leg -> rest.add(leg.stride()));
    return rest;
  }

  /** Gives the first part and keeps the second, taking the acceleration to be even. */
  private OdometryStep cut(Leg leg, double time) {
    OdometryStep whole = leg.stride();
    double seconds = whole.until() - whole.from();
    double share = (time - whole.from()) / seconds;
    double rest = 1 - share;
    Vector step = whole.step().times(share).minus(leg.speedUp().times(seconds * share * rest / 2));
    double turn = whole.turn() * share;
    OdometryStep second =
        new OdometryStep(
            time,
            whole.until(),
            whole.step().minus(step).rotated(-turn),
            whole.turn() - turn,
            whole.stepVariance() * rest,
            whole.turnVariance() * rest,
            whole.carried(),
            whole.fix());
    legs.addFirst(new Leg(second, leg.speedUp().times(rest).rotated(-turn)));
    return new OdometryStep(
        whole.from(),
        time,
        step,
        turn,
        whole.stepVariance() * share,
        whole.turnVariance() * share,
        false,
        null);
  }
}
