package dev.kickabout.agent.internal.mapping;

import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import dev.kickabout.agent.internal.estimation.SensorPose;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import java.util.List;

/** A thing that stands still, believed or not yet. */
public final class Landmark {
  /**
   * Squared, and in errors of two sightings: twice the gap that two things on one spot seem to
   * have.
   */
  private static final double CLEAR_GAP = 3.5;

  private final String kind;
  private Sighting lastSighting;
  private FieldPoint position;
  private Covariance error;
  private double seenAt;

  /** One bit for each of the last 64 pictures, the latest lowest: whether it was seen in it. */
  private long seenIn = 1;

  private int id;
  private boolean toldApart;
  private int slot = PoseFilter.NO_SLOT;

  /** For one not yet believed, the evidence for it; for one believed, misses since it was seen. */
  private double tally;

  Landmark(RangeBearing sight, SensorPose from, double time) {
    kind = sight.kind();
    lastSighting = sight.source();
    position = from.place(sight);
    error = from.noise(sight);
    seenAt = time;
  }

  int id() {
    return id;
  }

  public String kind() {
    return kind;
  }

  public FieldPoint position() {
    return position;
  }

  /** Relative to the pose from which it was last seen. */
  public Covariance error() {
    return error;
  }

  public double seenAt() {
    return seenAt;
  }

  int slot() {
    return slot;
  }

  boolean isInFilter() {
    return slot != PoseFilter.NO_SLOT;
  }

  void setSlot(int newSlot) {
    slot = newSlot;
  }

  double tally() {
    return tally;
  }

  void setTally(double newTally) {
    tally = newTally;
  }

  void believe(int newId) {
    id = newId;
    tally = 0;
  }

  void moveTo(FieldPoint newPosition) {
    position = newPosition;
  }

  public void shift(PoseCorrection shift) {
    position = shift.of(position);
    error = error.rotated(shift.turn());
  }

  void blur(Covariance more) {
    error = error.plus(more);
  }

  /** Takes in a sight; the pose filter moves those that it holds. */
  void see(RangeBearing sight, Residual residual, double time) {
    position = position.plus(residual.step());
    error = residual.errorAfter();
    lastSighting = sight.source();
    seenAt = time;
    seenIn |= 1;
  }

  /**
   * Whether it was ever seen clear of its like. Of two things closer than a sighting's error, one
   * gets all the near sightings and one all the far ones, so for ever they seem to stand apart.
   */
  public boolean isToldApart() {
    return toldApart;
  }

  /** It is clear of one that stands beside it, or well before or behind it. */
  void tellApart(List<Landmark> others, SensorPose from) {
    RangeBearing last = RangeBearing.of(lastSighting);
    // Noise grows with range, and a short reading would understate it.
    Vector ray = from.position().to(position);
    double scale = ray.length() / last.range();
    Covariance blur = from.noise(last).times(2 * scale * scale);
    toldApart =
        others.stream()
            .filter(other -> other.toldApart && other.kind.equals(kind))
            .map(other -> position.to(other.position))
            .allMatch(
                gap ->
                    Math.abs(ray.cross(gap)) > Math.abs(ray.dot(gap))
                        || blur.surprise(gap) >= CLEAR_GAP);
  }

  /** Takes the place of one that was nudged, or mapped badly. */
  void succeed(Landmark old) {
    believe(old.id);
    toldApart = old.toldApart;
  }

  void turnPage() {
    seenIn <<= 1;
  }

  /** Its earlier sightings may have been of a neighbour. */
  void forgetCompany() {
    seenIn = 1;
  }

  /** Whether the other was seen since this one first was. */
  boolean overlaps(Landmark other) {
    return Long.numberOfTrailingZeros(other.seenIn) < Long.SIZE - Long.numberOfLeadingZeros(seenIn);
  }

  /** Seen with all of these at once, it is none of them; one time may be a false sighting. */
  boolean wasSeenWith(List<Landmark> others) {
    long together = seenIn;
    for (Landmark other : others) {
      together &= other.seenIn;
    }
    return Long.bitCount(together) >= 2;
  }

  /** All its sightings so far, as one. */
  RangeBearing asSight(SensorPose from) {
    Covariance own = error.rotated(-from.pose().heading());
    return RangeBearing.of(lastSighting, from.toRobot(position), new SightingError.Normal(own));
  }

  public Thing asThing(double time) {
    return new Thing(id, kind, position, error, time - seenAt);
  }
}
