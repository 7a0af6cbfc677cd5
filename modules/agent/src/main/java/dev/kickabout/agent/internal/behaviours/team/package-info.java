/** Playing as a team against another, with any body. */
package dev.kickabout.agent.internal.behaviours.team;
