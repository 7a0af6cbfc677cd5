package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.View;
import java.util.ArrayList;
import java.util.List;

/**
 * A look, sorted by who reads it.
 *
 * @param feltWithin the ball and players this near are in it, wherever the head points
 * @param named marks whose names are given
 * @param marks nameless marks and posts
 * @param things whatever may stand still, nameless posts too
 */
public record Observations(
    double time,
    View view,
    double feltWithin,
    List<RangeBearing> balls,
    List<RangeBearing> robots,
    List<RangeBearing> named,
    List<RangeBearing> marks,
    List<RangeBearing> things,
    List<LineSighting> lines) {

  public static Observations of(Look look, double feltWithin) {
    Observations observations =
        new Observations(
            look.time(),
            look.view(),
            feltWithin,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            look.lines());
    for (Sighting sighting : look.sightings()) {
      RangeBearing sight = RangeBearing.of(sighting);
      if (Double.isFinite(sight.range() + sight.alongVariance() + sight.acrossVariance())) {
        observations.sort(sight);
      }
    }
    return observations;
  }

  private void sort(RangeBearing sight) {
    String kind = sight.kind();
    if (kind.equals(Kinds.BALL)) {
      balls.add(sight);
    } else if (kind.equals(Kinds.ROBOT)) {
      robots.add(sight);
    } else if (!sight.source().identity().name().isEmpty()) {
      named.add(sight);
    } else if (Kinds.MARKS.contains(kind)) {
      marks.add(sight);
    } else {
      things.add(sight);
      if (kind.equals(Kinds.GOALPOST)) {
        marks.add(sight);
      }
    }
  }

  /** Whether it shows anything that only a pitch has. */
  public boolean showsField() {
    return !lines.isEmpty() || marks.stream().anyMatch(mark -> !mark.kind().equals(Kinds.GOALPOST));
  }

  /** The chance that a thing lay in view and was looked for. */
  public double chanceInView(String kind, PredictedSighting expected) {
    if (view.asleep().contains(kind)) {
      return 0;
    }
    double off = Angles.wrap(expected.ownRay().direction() - view.direction());
    double half = view.width() / 2;
    double range = expected.range();
    double inBearing =
        half >= Math.PI
            ? 1
            : TruncatedNormal.of(-half - off, half - off, Scalars.square(expected.bearingSigma()))
                .chance();
    double inRange =
        TruncatedNormal.of(view.near() - range, view.far() - range, expected.error().xx()).chance();
    return Math.max(inBearing * inRange, chanceFelt(expected));
  }

  public double chanceFelt(PredictedSighting expected) {
    double room = feltWithin - expected.range();
    if (room <= 0) {
      return 0;
    }
    double sideways = Math.sqrt(Scalars.square(feltWithin) - Scalars.square(expected.range()));
    return TruncatedNormal.of(-feltWithin - expected.range(), room, expected.error().xx()).chance()
        * TruncatedNormal.of(-sideways, sideways, expected.error().yy()).chance();
  }

  /**
   * How much it counts against a thing that it was not seen: 1 if it surely was in view, 0 if it
   * may well not have been, and a little if its bearing is so unsure that no view could be certain
   * to hold it.
   */
  public double coverage(String kind, PredictedSighting expected) {
    double margin = 2 * expected.bearingSigma();
    double widest = view.width() / 3;
    double slack =
        Math.min(2 * Math.sqrt(Math.max(0, expected.error().xx())), expected.range() / 3);
    if (expected.range() + slack > view.far()
        || expected.range() - slack < view.near()
        || !view.covers(kind, expected.spot(), Math.min(margin, widest))) {
      return 0;
    }
    return margin <= widest ? 1 : 0.5 * widest / margin;
  }
}
