/**
 * What the rules permit in one cycle: each option is played through in every hypothesis of the
 * past.
 */
package dev.kickabout.agent.internal.rules;
