/** From a belief to a semantic map and a level: the conceptual layer, delta, and hysteresis. */
package dev.kickabout.agent.internal.deduction;
