package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.game.sketch.Sketch;

/** A behaviour of team play, which has a say only while there is a play to read. */
@FunctionalInterface
public interface Tactic {
  Proposal propose(GameAnalysis analysis, Sketch sketch);
}
