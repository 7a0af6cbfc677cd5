/** Writes a task with a past-time goal as ordinary PDDL (Bonassi et al., ICAPS and ECAI 2023). */
package dev.kickabout.planner.internal.compile;
