/** Looking as behaviour: for the ball, for the goal, and for whatever the next level lacks. */
package dev.kickabout.agent.internal.behaviours.looking;
