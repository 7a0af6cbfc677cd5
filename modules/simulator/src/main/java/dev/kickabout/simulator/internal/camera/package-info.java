/** The command that renders labelled pictures for {@code training/}. */
package dev.kickabout.simulator.internal.camera;
