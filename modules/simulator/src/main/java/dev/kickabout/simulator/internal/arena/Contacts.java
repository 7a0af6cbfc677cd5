package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.truth.Truth.TrueThing;
import java.util.List;

/** Keeps round bodies on the ground from standing in each other. */
public final class Contacts {
  private Contacts() {}

  /** Moves two players apart by equal amounts, if they overlap. */
  public static boolean part(Actor one, Actor other, double distance) {
    double overlap = distance - one.position().distanceTo(other.position());
    if (overlap <= 0) {
      return false;
    }
    Vector shove = one.position().to(other.position()).withLength(overlap / 2);
    one.setPosition(one.position().plus(shove.times(-1)));
    other.setPosition(other.position().plus(shove));
    return true;
  }

  /** Moves a player out to a distance from something that does not give way. */
  public static void keepOff(Actor actor, FieldPoint centre, double distance) {
    if (actor.position().distanceTo(centre) < distance) {
      actor.setPosition(centre.toward(actor.position(), distance));
    }
  }

  public static void keepOff(Actor actor, double radius, List<TrueThing> things) {
    for (TrueThing thing : things) {
      keepOff(actor, thing.position(), radius + thing.radius());
    }
  }
}
