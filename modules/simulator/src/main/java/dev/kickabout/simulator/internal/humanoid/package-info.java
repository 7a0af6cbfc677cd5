/** The world of walking robots: a flat ground, a rolling ball, and senses that err. */
package dev.kickabout.simulator.internal.humanoid;
