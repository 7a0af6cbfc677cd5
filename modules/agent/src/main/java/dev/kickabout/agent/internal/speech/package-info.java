/** What teammates tell each other, in the 62 bits that every league can carry. */
package dev.kickabout.agent.internal.speech;
