package dev.kickabout.agent.internal.context;

/**
 * A yes or no with one threshold to enter and another to leave, so that noise cannot flicker it.
 */
public final class Hysteresis {
  private boolean on;

  /**
   * Comes on when the value falls below {@code enter}, and goes off when it rises past {@code
   * leave}.
   */
  public boolean below(double value, double enter, double leave) {
    on = value < (on ? leave : enter);
    return on;
  }
}
