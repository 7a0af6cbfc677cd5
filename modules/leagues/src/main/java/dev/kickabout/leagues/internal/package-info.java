/** What the drivers of the 2D and the 3D servers share. Not a public interface. */
package dev.kickabout.leagues.internal;
