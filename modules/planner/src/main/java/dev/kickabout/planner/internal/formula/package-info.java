/** Past-time formulas (PLTLf) in Plan4Past's syntax. */
package dev.kickabout.planner.internal.formula;
