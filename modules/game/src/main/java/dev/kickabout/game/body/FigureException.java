package dev.kickabout.game.body;

/** A body was given a figure that it lacks, or cannot work with. */
public final class FigureException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String figure;

  /** The message is the figure's name followed by {@code fault}, such as "must be above 0". */
  public FigureException(String figure, String fault) {
    super("'" + figure + "' " + fault);
    this.figure = figure;
  }

  public String figure() {
    return figure;
  }
}
