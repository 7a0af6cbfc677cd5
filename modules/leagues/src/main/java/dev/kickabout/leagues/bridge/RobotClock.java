package dev.kickabout.leagues.bridge;

/** Follows the times in one robot's lines. A wild time, or a clock that is set, costs one line. */
final class RobotClock {
  /** Any longer silence counts as this long, in seconds. */
  private static final double LONGEST_PAUSE = 10;

  private static final double LONGEST_LEAP = 86_400;

  private double last = Double.NaN;
  private double refused = Double.NaN;

  /** Refuses a time that follows neither the last line's nor one that has just been refused. */
  void check(double time, JsonValue line) {
    if (followsLast(time) || (time > refused && time <= refused + LONGEST_PAUSE)) {
      return;
    }
    refused = time;
    throw line.get("time")
        .error(
            (time < last ? "runs backwards" : "leaps by more than a day")
                + ", from "
                + last
                + " to "
                + time,
            "Use a steady clock in seconds, or send {\"reset\": true} to start afresh.");
  }

  /** The seconds up to a time that has passed the check. */
  double advance(double time) {
    double before = followsLast(time) ? last : refused;
    last = time;
    refused = Double.NaN;
    return Double.isNaN(before) ? 0 : Math.min(LONGEST_PAUSE, time - before);
  }

  private boolean followsLast(double time) {
    return Double.isNaN(last) || (time >= last && time <= last + LONGEST_LEAP);
  }
}
