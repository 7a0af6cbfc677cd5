/** The searches for policies, and the heuristics and indexes that they share. */
package dev.kickabout.planner.internal.search;
