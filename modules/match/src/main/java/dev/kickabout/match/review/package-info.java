/** Looks back at a run, or on at one that goes on, by feeding its percepts to the agent again. */
package dev.kickabout.match.review;
