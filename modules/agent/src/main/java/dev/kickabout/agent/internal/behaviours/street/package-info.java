/** Soccer with whatever is there: getting to the ball, and getting it through goals and gates. */
package dev.kickabout.agent.internal.behaviours.street;
