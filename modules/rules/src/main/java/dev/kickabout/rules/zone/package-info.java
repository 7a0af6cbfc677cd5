/** The parts of the ground that rules name, and who is in them. */
package dev.kickabout.rules.zone;
