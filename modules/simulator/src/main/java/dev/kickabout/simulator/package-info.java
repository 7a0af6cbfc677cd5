/**
 * Seeded, fixed-step worlds to play in. Load a {@link dev.kickabout.simulator.Scene} and run it in
 * a {@link dev.kickabout.simulator.Simulation}. The same scene, seed and decisions give the same
 * run.
 */
package dev.kickabout.simulator;
