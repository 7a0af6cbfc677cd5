/** Games with no league's rules: a player on its own, and two teams on a street. */
package dev.kickabout.simulator.internal.referee;
