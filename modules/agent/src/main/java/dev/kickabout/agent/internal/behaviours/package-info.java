/**
 * The behaviours and fluents that a playbook can name, and how they are put together for a player.
 */
package dev.kickabout.agent.internal.behaviours;
