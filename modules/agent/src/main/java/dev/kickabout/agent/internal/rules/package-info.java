/**
 * One player's share in keeping the rules: sensing events, remembering and telling their past,
 * foreseeing what options would bring, and the shield.
 */
package dev.kickabout.agent.internal.rules;
