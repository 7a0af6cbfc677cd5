package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.Arrays;
import java.util.Optional;

/** The half that a team defends, and so the way from the server's frame to the team's. */
enum Side {
  LEFT("l", 1),
  RIGHT("r", -1);

  private final String letter;
  private final int forward;

  Side(String letter, int forward) {
    this.letter = letter;
    this.forward = forward;
  }

  static Optional<Side> of(String letter) {
    return Arrays.stream(values()).filter(side -> side.letter.equals(letter)).findFirst();
  }

  Side other() {
    return this == LEFT ? RIGHT : LEFT;
  }

  /** Takes a point from the server's frame to the team's, or back: the map is its own inverse. */
  FieldPoint convert(FieldPoint point) {
    return new FieldPoint(forward * point.x(), -forward * point.y());
  }

  /** The same for a direction. */
  double convert(double radians) {
    return Angles.wrap(this == LEFT ? -radians : Math.PI - radians);
  }
}
