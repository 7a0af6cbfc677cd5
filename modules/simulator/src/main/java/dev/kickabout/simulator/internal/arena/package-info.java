/**
 * The true state of a run, and the three parts of a league that work on it: physics, referee and
 * radio. The frame is the scene's, in which the home team attacks +x.
 */
package dev.kickabout.simulator.internal.arena;
