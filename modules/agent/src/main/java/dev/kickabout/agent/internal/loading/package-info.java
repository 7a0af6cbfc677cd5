/** Reads a playbook's files, and refuses whatever in them names nothing. */
package dev.kickabout.agent.internal.loading;
