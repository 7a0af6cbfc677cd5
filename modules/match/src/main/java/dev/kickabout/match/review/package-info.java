/** Records a run, and looks back at it by feeding its percepts to the agent again. */
package dev.kickabout.match.review;
