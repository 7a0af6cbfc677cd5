/** Compiles a rule for one team, and steps it with one memory cell for each temporal subformula. */
package dev.kickabout.rules.internal.automaton;
