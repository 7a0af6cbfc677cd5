/** What a scene file says, and how it is read. */
package dev.kickabout.simulator.internal.scene;
