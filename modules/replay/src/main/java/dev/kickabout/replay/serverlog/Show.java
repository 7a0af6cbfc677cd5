package dev.kickabout.replay.serverlog;

import java.util.List;

/** One step as a log tells it: y points down, angles are clockwise degrees, speeds per step. */
record Show(int cycle, Motion ball, List<Member> players) {
  record Motion(double x, double y, double vx, double vy) {}

  /**
   * A player.
   *
   * @param side {@code l} or {@code r}
   * @param state the server's flags
   * @param stamina NaN where the log leaves it out
   */
  record Member(
      String side,
      int number,
      int state,
      Motion motion,
      double body,
      double neck,
      double stamina) {}
}
