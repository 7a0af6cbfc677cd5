package dev.kickabout.agent.internal.localisation;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pitch, indexed for looking things up. */
public final class PitchIndex {
  private final Pitch pitch;
  private final Map<String, FieldPoint> named = new HashMap<>();
  private final Map<String, List<FieldPoint>> byKind = new HashMap<>();
  private final List<Line> lines;

  /** A straight line of the pitch; {@code along} is a unit vector. */
  record Line(FieldPoint from, Vector along, double length) {}

  PitchIndex(Pitch pitch) {
    this.pitch = pitch;
    for (Mark mark : pitch.marks()) {
      named.put(mark.name(), mark.position());
      byKind.computeIfAbsent(mark.kind(), kind -> new ArrayList<>()).add(mark.position());
    }
    lines =
        pitch.lines().stream()
            .map(line -> new Line(line.from(), line.along().withLength(1), line.length()))
            .toList();
  }

  public Pitch pitch() {
    return pitch;
  }

  @Nullable FieldPoint markNamed(String name) {
    return named.get(name);
  }

  public List<FieldPoint> marksOf(String kind) {
    return byKind.getOrDefault(kind, List.of());
  }

  List<Line> lines() {
    return lines;
  }

  /** Whether a player could stand here: on the pitch, its border, or a little beyond. */
  boolean admits(FieldPoint position) {
    return pitch.contains(position, -pitch.layout().border() - 0.1 * pitch.layout().width());
  }
}
