/** Where the player is: on which pitch, and where on it. */
package dev.kickabout.agent.internal.localisation;
