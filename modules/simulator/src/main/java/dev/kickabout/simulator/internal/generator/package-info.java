/** Makes up scenes, and works out their right level from where things truly stand. */
package dev.kickabout.simulator.internal.generator;
