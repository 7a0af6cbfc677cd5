/** Turns schemas and a formula into a ground task, keeping what relaxed reachability allows. */
package dev.kickabout.planner.internal.ground;
