package dev.kickabout.agent.internal.mapping;

import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells a pitch's ends apart after the player was carried. Lines and posts look the same from both,
 * but the ball and stray things still lie where they lay.
 */
public final class SideDisambiguation {
  /** The ball is no witness this many seconds after it was last seen or heard of. */
  private static final double BALL_STAYS = 30;

  /** A witness counts within this share of the pitch's length. */
  private static final double NEAR = 0.1;

  private final List<Thing> things = new ArrayList<>();
  private @Nullable FieldPoint ball;
  private double ballAt;
  private double doubtedAt = Double.NaN;
  private boolean carried;

  /** What the witnesses say. */
  public enum Verdict {
    NONE,
    RIGHT,
    SWAPPED
  }

  public boolean inDoubt() {
    return !Double.isNaN(doubtedAt);
  }

  /** Whether the doubt comes of being carried, so that the way walked speaks for neither end. */
  public boolean isEven() {
    return carried;
  }

  /** The last moment at which the ends were beyond doubt. */
  public double doubtedAt() {
    return doubtedAt;
  }

  /** Notes where the ball comes to rest, as seen from a sure pose or told by a teammate. */
  public void noteBall(FieldPoint rest, double time) {
    ball = rest;
    ballAt = time;
  }

  /** The ends were chosen by guesswork; the map was right until {@code sureAt}. */
  public void doubt(double sureAt, List<Landmark> map, boolean wasCarried) {
    carried |= wasCarried;
    if (!inDoubt()) {
      doubtedAt = sureAt;
      things.clear();
      map.forEach(landmark -> things.add(landmark.asThing(sureAt)));
    }
  }

  public void settle() {
    carried = false;
    doubtedAt = Double.NaN;
  }

  /** Hears what is in view at this moment. */
  public Verdict judge(Optional<Ball> seen, List<Landmark> map, Pitch pitch, double time) {
    double near = NEAR * pitch.layout().length();
    for (Landmark landmark : map) {
      List<FieldPoint> before =
          things.stream()
              .filter(old -> old.kind().equals(landmark.kind()))
              .map(Thing::position)
              .toList();
      Verdict verdict = judge(landmark.position(), before, near);
      if (landmark.seenAt() == time && verdict != Verdict.NONE) {
        return verdict;
      }
    }
    if (ball == null || time - ballAt > BALL_STAYS || seen.isEmpty() || seen.get().age() > 0) {
      return Verdict.NONE;
    }
    return judge(seen.get().position(), List.of(ball), near + 2 * seen.get().error().spread());
  }

  private static Verdict judge(FieldPoint seen, List<FieldPoint> before, double near) {
    double straight = nearest(seen, before);
    double swapped = nearest(seen.mirrored(), before);
    if (straight < near && swapped > 2 * straight + near / 2) {
      return Verdict.RIGHT;
    }
    return swapped < near && straight > 2 * swapped + near / 2 ? Verdict.SWAPPED : Verdict.NONE;
  }

  private static double nearest(FieldPoint spot, List<FieldPoint> others) {
    return others.stream().mapToDouble(spot::distanceTo).min().orElse(Double.POSITIVE_INFINITY);
  }
}
