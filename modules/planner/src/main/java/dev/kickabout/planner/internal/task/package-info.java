/**
 * The ground task that searches and policies work on.
 *
 * <p>A state is a {@code long[]} with one bit for each variable: the atoms first, then remembered
 * bits and gates. A literal is twice its variable, plus one if negated.
 */
package dev.kickabout.planner.internal.task;
