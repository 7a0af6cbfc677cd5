package dev.kickabout.game.sketch;

/**
 * A write-only page for one cycle. Nothing drawn on it may change a decision; test {@link
 * #watched()} before working anything out for it.
 */
public interface Sketch {
  /** For when nobody watches. */
  Sketch NONE =
      new Sketch() {
        @Override
        public boolean watched() {
          return false;
        }

        @Override
        public void draw(String author, Shape shape) {}

        @Override
        public void explain(Explanation explanation) {}
      };

  boolean watched();

  /** Draws on the ground, on the layer of a stage or a behaviour. */
  void draw(String author, Shape shape);

  void explain(Explanation explanation);
}
