/**
 * Checks policies against the PDDL as it was read. It shares nothing with the grounder or the
 * searches, so that a fault there cannot hide itself.
 */
package dev.kickabout.planner.internal.check;
