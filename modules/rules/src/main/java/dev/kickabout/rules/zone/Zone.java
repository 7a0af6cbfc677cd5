package dev.kickabout.rules.zone;

import dev.kickabout.game.geometry.FieldPoint;
import java.util.Optional;
import java.util.Set;

/** A part of the ground. */
public interface Zone {
  /** A zone that the terrain lacks, such as a box where there is no pitch, holds nothing. */
  boolean contains(FieldPoint point, Terrain terrain);

  /** Whether it is nowhere without a pitch. */
  default boolean needsPitch() {
    return true;
  }

  /** Metres in the pitch's frame. */
  record Rectangle(double leastX, double mostX, double leastY, double mostY) implements Zone {
    @Override
    public boolean contains(FieldPoint point, Terrain terrain) {
      return terrain.pitch().isPresent()
          && point.x() >= leastX
          && point.x() <= mostX
          && point.y() >= leastY
          && point.y() <= mostY;
    }
  }

  /** Metres in the pitch's frame. */
  record Circle(FieldPoint centre, double radius) implements Zone {
    @Override
    public boolean contains(FieldPoint point, Terrain terrain) {
      return terrain.pitch().isPresent() && point.distanceTo(centre) <= radius;
    }
  }

  /** Within so many metres of any thing of some kinds, or of the middle of a goal. */
  record Around(Set<String> kinds, double radius) implements Zone {
    public static final String GOAL = "goal";
    public static final String OWN_GOAL = "own-goal";

    @Override
    public boolean contains(FieldPoint point, Terrain terrain) {
      for (Terrain.Thing thing : terrain.things()) {
        if (kinds.contains(thing.kind()) && thing.position().distanceTo(point) <= radius) {
          return true;
        }
      }
      return (kinds.contains(GOAL) && isNear(terrain.goal(), point))
          || (kinds.contains(OWN_GOAL) && isNear(terrain.ownGoal(), point));
    }

    private boolean isNear(Optional<FieldPoint> goal, FieldPoint point) {
      return goal.isPresent() && goal.get().distanceTo(point) <= radius;
    }

    @Override
    public boolean needsPitch() {
      return false;
    }
  }
}
