/** Turns contacts with the ball and the referee's calls into the events that rules name. */
package dev.kickabout.rules.event;
