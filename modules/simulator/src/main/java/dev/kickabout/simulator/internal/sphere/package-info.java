/**
 * The 3D simulation league of 2006, with the figures and rules of rcssserver3D 0.5.2: spheres, a
 * ball that flies and bounces, polar vision, limited speech, and a referee who calls offside.
 */
package dev.kickabout.simulator.internal.sphere;
