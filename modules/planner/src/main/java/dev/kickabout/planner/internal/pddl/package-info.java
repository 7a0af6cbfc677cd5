/** Reads PDDL into checked schemas, with negations pushed down to the atoms. */
package dev.kickabout.planner.internal.pddl;
