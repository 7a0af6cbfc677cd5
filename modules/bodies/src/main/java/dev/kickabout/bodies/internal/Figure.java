package dev.kickabout.bodies.internal;

import dev.kickabout.game.body.FigureException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One number of a body, with its usual value and the range in which the body still works. */
public record Figure(String name, double usual, double least, double most) {
  /**
   * The usual values of some figures, with changes.
   *
   * @throws FigureException if a change names no figure or is out of range
   */
  public static Map<String, Double> values(List<Figure> figures, Map<String, Double> changes) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (Figure figure : figures) {
      double value = changes.getOrDefault(figure.name, figure.usual);
      if (!(value >= figure.least && value <= figure.most)) {
        throw new FigureException(
            figure.name, "must be from " + figure.least + " to " + figure.most);
      }
      values.put(figure.name, value);
    }
    for (String name : changes.keySet()) {
      if (!values.containsKey(name)) {
        throw new FigureException(name, "is no figure of this body");
      }
    }
    return Collections.unmodifiableMap(values);
  }
}
