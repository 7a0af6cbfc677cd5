/**
 * The way into the agent: {@link dev.kickabout.agent.playbook.Playbook#load} a team, and ask it for
 * players.
 */
package dev.kickabout.agent.playbook;
