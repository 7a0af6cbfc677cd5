package dev.kickabout.agent.semantics;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;

/**
 * An opening that the ball can go through: a goal or a gate.
 *
 * @param line between the posts, with the front on its left
 * @param eitherSide whether a ball from behind counts too
 */
public record Mouth(Segment line, boolean eitherSide) {
  /** The mouth whose front is turned to a spot. */
  public static Mouth facing(Segment posts, FieldPoint front, boolean eitherSide) {
    return new Mouth(
        posts.leftOf(front) >= 0 ? posts : new Segment(posts.to(), posts.from()), eitherSide);
  }

  public FieldPoint middle() {
    return line.middle();
  }

  public double width() {
    return line.length();
  }

  /** How far a spot lies in front; negative behind. */
  public double depth(FieldPoint spot) {
    return line.leftOf(spot);
  }

  /** The spot at a distance straight in front of the middle. */
  public FieldPoint inFront(double metres) {
    return middle().plus(line.along().left().withLength(metres));
  }

  /** The mouth as a ball at this spot should take it: turned round if that is nearer and counts. */
  public Mouth from(FieldPoint ball) {
    return eitherSide ? facing(line, ball, true) : this;
  }

  /** The angle between the posts, seen from a spot. */
  public double opening(FieldPoint spot) {
    return Angles.apart(spot.directionTo(line.from()), spot.directionTo(line.to()));
  }

  /** The direction that halves that angle. */
  public double aim(FieldPoint spot) {
    return spot.to(line.from()).withLength(1).plus(spot.to(line.to()).withLength(1)).direction();
  }

  /** Whether a ball on this path goes through in a way that counts. */
  public boolean isPassedBy(Segment path) {
    return (eitherSide || depth(path.from()) > 0) && line.crossing(path).isPresent();
  }
}
