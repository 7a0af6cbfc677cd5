package dev.kickabout.agent.internal.executive;

import dev.kickabout.planner.Formula;
import dev.kickabout.planner.TemporalGoal;

/** A level's formula for one role, compiled for the playbook's domain. */
public record Goal(String text, Formula formula, TemporalGoal compiled) {
  /** Whether this is a part of a goal that had to hold throughout, and has failed. */
  public static boolean isBroken(TemporalGoal.Part part) {
    return part.depth() <= 1 && part.text().startsWith("H(") && !part.holds();
  }
}
