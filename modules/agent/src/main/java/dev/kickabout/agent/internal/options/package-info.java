/**
 * The choice of a kick. Shots, passes, through balls, dribbles and clearances are all tried against
 * where the opponents can be, and valued in goals: what is gained if it comes off, and what is lost
 * if it does not.
 */
package dev.kickabout.agent.internal.options;
