/** The behaviours of team play. They share the play and the search, and never read each other. */
package dev.kickabout.agent.internal.behaviours.team.tactics;
