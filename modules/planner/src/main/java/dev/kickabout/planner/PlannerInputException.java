package dev.kickabout.planner;

/** Bad PDDL, a bad formula or a bad policy. The message gives the place, the cause and a remedy. */
public final class PlannerInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String source;
  private final int line;
  private final String reason;
  private final String remedy;

  /** The line counts from 1; 0 stands for the whole source. */
  public PlannerInputException(String source, int line, String reason, String remedy) {
    super((line == 0 ? source : source + ":" + line) + ": " + reason + "\n  " + remedy);
    this.source = source;
    this.line = line;
    this.reason = reason;
    this.remedy = remedy;
  }

  /** The file or option, as the caller named it. */
  public String source() {
    return source;
  }

  /** The line, from 1, or 0 for the whole source. */
  public int line() {
    return line;
  }

  /** What is wrong. */
  public String reason() {
    return reason;
  }

  /** What to do about it. */
  public String remedy() {
    return remedy;
  }
}
