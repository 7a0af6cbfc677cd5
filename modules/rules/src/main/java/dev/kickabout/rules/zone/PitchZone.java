package dev.kickabout.rules.zone;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;

/** The zones that every pitch has. What is off the pitch counts as on its nearest line. */
public enum PitchZone implements Zone {
  OUR_HALF,
  THEIR_HALF,
  OUR_THIRD,
  MIDDLE_THIRD,
  THEIR_THIRD,
  LEFT_WING,
  RIGHT_WING,
  OUR_BOX,
  THEIR_BOX,
  CENTRE_CIRCLE;

  @Override
  public boolean contains(FieldPoint point, Terrain terrain) {
    if (terrain.pitch().isEmpty()) {
      return false;
    }
    Pitch pitch = terrain.pitch().get();
    double third = pitch.halfLength() / 3;
    return switch (this) {
      case OUR_HALF -> point.x() <= 0;
      case THEIR_HALF -> point.x() > 0;
      case OUR_THIRD -> point.x() < -third;
      case MIDDLE_THIRD -> Math.abs(point.x()) <= third;
      case THEIR_THIRD -> point.x() > third;
      case LEFT_WING -> point.y() > pitch.halfWidth() / 3;
      case RIGHT_WING -> point.y() < -pitch.halfWidth() / 3;
      case OUR_BOX -> pitch.inPenaltyArea(Team.OURS, point, 0);
      case THEIR_BOX -> pitch.inPenaltyArea(Team.THEIRS, point, 0);
      case CENTRE_CIRCLE -> point.distanceTo(FieldPoint.ORIGIN) < pitch.layout().circleRadius();
    };
  }
}
