/**
 * The semantic map of Play Everywhere: what the things around the player are, and what they make.
 */
package dev.kickabout.agent.semantics;
