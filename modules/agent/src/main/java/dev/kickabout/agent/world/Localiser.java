package dev.kickabout.agent.world;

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
final class Localiser {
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
  private final List<Chart> charts;
  private final PitchSearch search;
  private final Listener listener;
  private PoseFilter filter = new PoseFilter();
  private @Nullable Chart chart;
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
  interface Listener {
    /** R is replaced, and everything in it moves by the shift. */
    void reframed(Shift shift, Optional<Chart> chart);

    /** R stays; only what was placed after {@code sureAt} was placed from the wrong pose. */
    void relocated(Shift shift, double sureAt);

    /** The pose is about to be found anew, on an end that is only the likelier of the two. */
    void guessedEnd(double sureAt, boolean carried);

    /** The pose is about to be found anew, on the end that the rules give. */
    void knewEnd();

    /** Nothing that was mapped can be placed from here any longer. */
    void uprooted();
  }

  Localiser(Optional<Fixture> fixture, List<Pitch> knownPitches, Listener listener) {
    this.listener = listener;
    refereed = fixture.isPresent();
    charts =
        fixture.map(match -> List.of(match.pitch())).orElse(knownPitches).stream()
            .distinct()
            .map(Chart::new)
            .toList();
    search = new PitchSearch(charts);
    if (refereed) {
      chart = charts.get(0);
      start = new Pose(new FieldPoint(-chart.pitch().halfLength() / 2, 0), 0);
      filter.place(start, 0, 0);
      adrift = true;
    }
  }

  PoseFilter filter() {
    return filter;
  }

  Optional<Chart> chart() {
    return Optional.ofNullable(chart);
  }

  Pose start() {
    return start;
  }

  int frame() {
    return frame;
  }

  boolean isLost() {
    return adrift || doubt >= LOST;
  }

  /** Whether it has been lifted off a pose that it knew, and has not found the next. */
  boolean isInHand() {
    return adrift && everFound && !ownHalf;
  }

  /** Whether things may be mapped from the present pose. */
  boolean isSure() {
    return !adrift && doubt < DOUBTFUL;
  }

  /** Whether the pose explained all that was seen at this moment. */
  boolean wasConfirmedAt(double time) {
    return sureAt >= time;
  }

  /** Takes the other end for ours, and with it all that was placed after a moment. */
  void swapEnds(double since) {
    listener.relocated(new Shift(filter.pose(), filter.pose().mirrored()), since);
    filter.mirror();
  }

  /** The rules put the player in its own half now, which tells the ends apart if it is lost. */
  void expectOwnHalf() {
    ownHalf = refereed;
  }

  void move(Stride stride) {
    filter.move(stride);
    search.move(stride);
    PoseFix fix = stride.fix();
    if (fix != null) {
      PoseFilter fixed = filter.withoutLandmarks();
      fixed.place(fix.pose(), fix.positionSigma(), fix.headingSigma());
      // A fix that only corrects the pose takes along what was just seen from it.
      sureAt =
          stride.carried() ? stride.until() : Math.min(sureAt, stride.until() - JUST_SEEN_SECONDS);
      adopt(chart == null && !charts.isEmpty() ? charts.get(0) : chart, fixed, stride.until());
    } else if (stride.carried()) {
      search.clear();
      if (chart == null) {
        leaveFrame();
      } else {
        adrift = true;
      }
    }
  }

  void see(Picture picture) {
    double seconds = Double.isNaN(lookedAt) ? 0 : Math.min(1, picture.time() - lookedAt);
    lookedAt = picture.time();
    if (!picture.named().isEmpty() && seeNamed(picture)) {
      return;
    }
    if (chart != null && !adrift) {
      FieldMatch match = FieldMatch.correct(chart, filter, picture);
      double change = match.unexplained() - REASSURANCE * match.explained();
      doubt = Scalars.clamp(doubt + change - (isLost() ? 0 : FALSE_RATE * seconds), 0, MOST_DOUBT);
      if (doubt == 0) {
        confirm(picture.time());
      }
    }
    if (chart == null || !isSure() || isVague(chart)) {
      search.see(picture, filter).ifPresent(guess -> adopt(guess, picture.time()));
    } else {
      search.clear();
    }
    noticeMissingField(picture, seconds);
  }

  private boolean isVague(Chart on) {
    Viewpoint viewpoint = filter.viewpoint();
    return viewpoint.error().spread() > 0.1 * on.pitch().layout().length()
        || viewpoint.headingVariance() > Scalars.square(0.4);
  }

  private boolean seeNamed(Picture picture) {
    for (Chart on : chart == null ? charts : List.of(chart)) {
      NamedMarks marks = new NamedMarks(on, picture.named());
      boolean tracking = on == chart && !adrift;
      if (marks.count() == 0) {
        continue;
      }
      if (tracking && marks.correct(filter)) {
        confirm(picture.time());
        return true;
      }
      Optional<PoseFilter> found = marks.find(filter, tracking);
      if (found.isPresent()) {
        adopt(on, found.get(), picture.time());
        return true;
      }
    }
    return false;
  }

  private void noticeMissingField(Picture picture, double seconds) {
    if (refereed || !isLost() || picture.marks().size() + picture.lines().size() > 1) {
      fieldMissing = 0;
    } else if (!picture.view().asleep().contains(Kinds.FIELD)) {
      fieldMissing += seconds;
    }
    if (fieldMissing > OFF_PITCH) {
      leaveFrame();
    }
  }

  private void leaveFrame() {
    listener.uprooted();
    filter.place(filter.pose(), 0, 0);
    chart = null;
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
    } else if (everFound && guess.chart() == chart && !isSure()) {
      double leap = distanceTo(found.pose()) / guess.chart().pitch().layout().length();
      listener.guessedEnd(sureAt, adrift || leap > CARRIED_LEAP);
    }
    adopt(guess.chart(), found, time);
  }

  /** We started in our own half; later, the nearer of the two poses is the likelier. */
  private boolean isWrongEnd(Pose found) {
    if (!everFound) {
      return new Shift(filter.pose(), found).of(start.position()).x() > 0;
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

  private void adopt(@Nullable Chart on, PoseFilter found, double time) {
    Shift shift = new Shift(filter.pose(), found.pose());
    if (!everFound) {
      start = shift.of(start);
    }
    if (on == chart && everFound) {
      listener.relocated(shift, sureAt);
    } else {
      listener.reframed(shift, Optional.ofNullable(on));
    }
    if (on != chart) {
      frame++;
    }
    chart = on;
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
