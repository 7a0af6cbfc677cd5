package dev.kickabout.agent.semantics;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import java.util.List;
import java.util.Set;

/**
 * A member of the semantic map's M: a thing that was seen, or a whole that was deduced.
 *
 * @param key the same from cycle to cycle for as long as it is the same thing
 * @param concepts its own concept and all that this is, by IsA and equivalence
 * @param parts the two that a deduced whole is made of; none for a thing that was seen
 */
public record Element(
    String key, String concept, Set<String> concepts, FieldPoint position, List<Element> parts) {
  public boolean is(String other) {
    return concepts.contains(other);
  }

  /** From one part to the other; a thing without parts has no length. */
  public Segment span() {
    return parts.isEmpty()
        ? new Segment(position, position)
        : new Segment(parts.get(0).position(), parts.get(1).position());
  }
}
