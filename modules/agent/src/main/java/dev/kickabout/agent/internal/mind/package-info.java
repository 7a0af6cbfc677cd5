/** One player, put together from a playbook. */
package dev.kickabout.agent.internal.mind;
