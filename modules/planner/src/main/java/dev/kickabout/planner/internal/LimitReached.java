package dev.kickabout.planner.internal;

import dev.kickabout.planner.PlanResult;

/** Unwinds the work in progress when a {@link Budget} is spent. */
public final class LimitReached extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final PlanResult.Limit limit;

  LimitReached(PlanResult.Limit limit, String reason) {
    super(reason, null, false, false);
    this.limit = limit;
  }

  public PlanResult.Limit limit() {
    return limit;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
