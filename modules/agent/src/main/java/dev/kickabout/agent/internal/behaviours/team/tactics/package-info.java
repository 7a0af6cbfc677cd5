/**
 * The behaviours of team play. They share the game's analysis and the options, and never read each
 * other.
 */
package dev.kickabout.agent.internal.behaviours.team.tactics;
