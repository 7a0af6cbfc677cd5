/** Parts that the bodies share. Nothing here is kept compatible. */
package dev.kickabout.bodies.internal;
