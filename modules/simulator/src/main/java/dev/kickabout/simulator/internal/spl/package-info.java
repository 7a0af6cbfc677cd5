/** Matches of humanoids under the Standard Platform League's rules of 2025. */
package dev.kickabout.simulator.internal.spl;
