package dev.kickabout.agent.internal.context;

/** Which episode it is, when it began, and when the last goal was met, in the percepts' seconds. */
public record EpisodeMark(int number, double beganAt, double goalMetAt) {
  public static final EpisodeMark FIRST =
      new EpisodeMark(0, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
}
