package dev.kickabout.agent.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;

/** A sketch that keeps what it is told. */
public final class HeardSketch implements Sketch {
  private final List<Explanation> explanations = new ArrayList<>();

  @Override
  public boolean watched() {
    return true;
  }

  @Override
  public void draw(String author, Shape shape) {}

  @Override
  public void explain(Explanation explanation) {
    explanations.add(explanation);
  }

  public <T extends Explanation> T only(Class<T> type) {
    List<T> found = explanations.stream().filter(type::isInstance).map(type::cast).toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }
}
