/**
 * Reads the state from the world, keeps the episode's past, and finds the task that the policy
 * names.
 */
package dev.kickabout.agent.internal.executive;
