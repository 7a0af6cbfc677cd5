package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.OdometryStep;
import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.SensorPose;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the player's pose in R, and decides when R becomes a pitch's frame. */
public final class Localiser {
  /** Doubt counts sightings that the pose does not explain. At this much, a search begins. */
  private static final double DOUBTFUL = 5;

  private static final double LOST = 20;
  private static final double MOST_DOUBT = 30;

  /** So many false sightings a second raise no doubt. */
  private static final double FALSE_RATE = 2;

  /** An explained sighting makes up for this share of one that is not. */
  private static final double REASSURANCE = 0.3;

  /** A lost player that sees nothing of a pitch for this many seconds has been taken off it. */
  private static final double OFF_PITCH = 20;

  private static final double JUST_SEEN_SECONDS = 1;

  /**
   * A pose that is found this share of the pitch's length from the reckoned one was not walked to.
   */
  private static final double CARRIED_LEAP = 0.15;

  private final boolean refereed;
  private final List<PitchIndex> pitches;
  private final PitchSearch search;
  private final Listener listener;
  private PoseFilter filter = new PoseFilter();
  private @Nullable PitchIndex pitchIndex;
  private Pose start = Pose.ORIGIN;
  private int frame;
  private boolean everFound;
  private boolean adrift;
  private boolean ownHalf;
  private double doubt;
  private double sureAt = Double.NEGATIVE_INFINITY;
  private double lookedAt = Double.NaN;
  private double fieldMissing;

  /** Told before the pose is replaced rather than corrected. */
  public interface Listener {
    /** R is replaced, and everything in it moves by the shift. */
    void reframed(PoseCorrection shift, Optional<PitchIndex> chart);

    /** R stays; only what was placed after {@code sureAt} was placed from the wrong pose. */
    void relocated(PoseCorrection shift, double sureAt);

    /** The pose is about to be found anew, on an end that is only the likelier of the two. */
    void guessedEnd(double sureAt, boolean carried);

    /** The pose is about to be found anew, on the end that the rules give. */
    void knewEnd();

    /** Nothing that was mapped can be placed from here any longer. */
    void uprooted();
  }

  public Localiser(Optional<Fixture> fixture, List<Pitch> knownPitches, Listener listener) {
    this.listener = listener;
    refereed = fixture.isPresent();
    pitches =
        fixture.map(match -> List.of(match.pitch())).orElse(knownPitches).stream()
            .distinct()
            .map(PitchIndex::new)
            .toList();
    search = new PitchSearch(pitches);
    if (refereed) {
      pitchIndex = pitches.get(0);
      start = new Pose(new FieldPoint(-pitchIndex.pitch().halfLength() / 2, 0), 0);
      filter.place(start, 0, 0);
      adrift = true;
    }
  }

  public PoseFilter filter() {
    return filter;
  }

  public Optional<PitchIndex> pitchIndex() {
    return Optional.ofNullable(pitchIndex);
  }

  public Pose start() {
    return start;
  }

  public int frame() {
    return frame;
  }

  public boolean isLost() {
    return adrift || doubt >= LOST;
  }

  /** Whether it has been lifted off a pose that it knew, and has not found the next. */
  public boolean isInHand() {
    return adrift && everFound && !ownHalf;
  }

  /** Whether things may be mapped from the present pose. */
  public boolean isSure() {
    return !adrift && doubt < DOUBTFUL;
  }

  /** Whether the pose explained all that was seen at this moment. */
  public boolean wasConfirmedAt(double time) {
    return sureAt >= time;
  }

  /** Takes the other end for ours, and with it all that was placed after a moment. */
  public void swapEnds(double since) {
    listener.relocated(new PoseCorrection(filter.pose(), filter.pose().mirrored()), since);
    filter.mirror();
  }

  /** The rules put the player in its own half now, which tells the ends apart if it is lost. */
  public void expectOwnHalf() {
    ownHalf = refereed;
  }

  public void move(OdometryStep stride) {
    filter.move(stride);
    search.move(stride);
    PoseFix fix = stride.fix();
    if (fix != null) {
      PoseFilter fixed = filter.withoutLandmarks();
      fixed.place(fix.pose(), fix.positionSigma(), fix.headingSigma());
      // A fix that only corrects the pose takes along what was just seen from it.
      sureAt =
          stride.carried() ? stride.until() : Math.min(sureAt, stride.until() - JUST_SEEN_SECONDS);
      adopt(
          pitchIndex == null && !pitches.isEmpty() ? pitches.get(0) : pitchIndex,
          fixed,
          stride.until());
    } else if (stride.carried()) {
      search.clear();
      if (pitchIndex == null) {
        leaveFrame();
      } else {
        adrift = true;
      }
    }
  }

  public void see(Observations observations) {
    double seconds = Double.isNaN(lookedAt) ? 0 : Math.min(1, observations.time() - lookedAt);
    lookedAt = observations.time();
    if (!observations.named().isEmpty() && seeNamed(observations)) {
      return;
    }
    if (pitchIndex != null && !adrift) {
      FieldMatch match = FieldMatch.correct(pitchIndex, filter, observations);
      double change = match.unexplained() - REASSURANCE * match.explained();
      doubt = Scalars.clamp(doubt + change - (isLost() ? 0 : FALSE_RATE * seconds), 0, MOST_DOUBT);
      if (doubt == 0) {
        confirm(observations.time());
      }
    }
    if (pitchIndex == null || !isSure() || isVague(pitchIndex)) {
      search.see(observations, filter).ifPresent(guess -> adopt(guess, observations.time()));
    } else {
      search.clear();
    }
    noticeMissingField(observations, seconds);
  }

  private boolean isVague(PitchIndex on) {
    SensorPose viewpoint = filter.viewpoint();
    return viewpoint.error().spread() > 0.1 * on.pitch().layout().length()
        || viewpoint.headingVariance() > Scalars.square(0.4);
  }

  private boolean seeNamed(Observations observations) {
    for (PitchIndex on : pitchIndex == null ? pitches : List.of(pitchIndex)) {
      NamedMarks marks = new NamedMarks(on, observations.named());
      boolean tracking = on == pitchIndex && !adrift;
      if (marks.count() == 0) {
        continue;
      }
      if (tracking && marks.correct(filter)) {
        confirm(observations.time());
        return true;
      }
      Optional<PoseFilter> found = marks.find(filter, tracking);
      if (found.isPresent()) {
        adopt(on, found.get(), observations.time());
        return true;
      }
    }
    return false;
  }

  private void noticeMissingField(Observations observations, double seconds) {
    if (refereed || !isLost() || observations.marks().size() + observations.lines().size() > 1) {
      fieldMissing = 0;
    } else if (!observations.view().asleep().contains(Kinds.FIELD)) {
      fieldMissing += seconds;
    }
    if (fieldMissing > OFF_PITCH) {
      leaveFrame();
    }
  }

  private void leaveFrame() {
    listener.uprooted();
    filter.place(filter.pose(), 0, 0);
    pitchIndex = null;
    everFound = false;
    adrift = false;
    doubt = 0;
    frame++;
  }

  private void adopt(PitchSearch.Guess guess, double time) {
    PoseFilter found = guess.filter();
    if (isWrongEnd(found.pose())) {
      found.mirror();
    }
    if (ownHalf && !isSure()) {
      listener.knewEnd();
    } else if (everFound && guess.chart() == pitchIndex && !isSure()) {
      double leap = distanceTo(found.pose()) / guess.chart().pitch().layout().length();
      listener.guessedEnd(sureAt, adrift || leap > CARRIED_LEAP);
    }
    adopt(guess.chart(), found, time);
  }

  /** We started in our own half; later, the nearer of the two poses is the likelier. */
  private boolean isWrongEnd(Pose found) {
    if (!everFound) {
      return new PoseCorrection(filter.pose(), found).of(start.position()).x() > 0;
    }
    if (ownHalf) {
      return found.position().x() > 0;
    }
    return distanceTo(found.mirrored()) < distanceTo(found);
  }

  /** A radian of heading counts as half a metre, which settles it near the centre spot. */
  private double distanceTo(Pose other) {
    Pose pose = filter.pose();
    return pose.position().distanceTo(other.position())
        + 0.5 * Angles.apart(pose.heading(), other.heading());
  }

  private void adopt(@Nullable PitchIndex on, PoseFilter found, double time) {
    PoseCorrection shift = new PoseCorrection(filter.pose(), found.pose());
    if (!everFound) {
      start = shift.of(start);
    }
    if (on == pitchIndex && everFound) {
      listener.relocated(shift, sureAt);
    } else {
      listener.reframed(shift, Optional.ofNullable(on));
    }
    if (on != pitchIndex) {
      frame++;
    }
    pitchIndex = on;
    filter = found;
    everFound = true;
    search.clear();
    confirm(time);
  }

  private void confirm(double time) {
    adrift = false;
    ownHalf = false;
    doubt = 0;
    sureAt = time;
  }
}
