package dev.kickabout.replay.page;

import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A sketch that keeps all that a player draws and explains in one cycle. */
final class KeptSketch implements Sketch {
  private final List<Drawing> drawings = new ArrayList<>();
  private final List<Explanation> explanations = new ArrayList<>();

  @Override
  public boolean watched() {
    return true;
  }

  @Override
  public void draw(String author, Shape shape) {
    drawings.add(new Drawing(author, shape));
  }

  @Override
  public void explain(Explanation explanation) {
    explanations.add(explanation);
  }

  List<Drawing> drawings() {
    return drawings;
  }

  /** The last explanation of a kind. */
  <T extends Explanation> Optional<T> find(Class<T> kind) {
    return explanations.stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .reduce((old, last) -> last);
  }

  record Drawing(String author, Shape shape) {}
}
