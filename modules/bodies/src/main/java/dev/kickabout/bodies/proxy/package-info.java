/** The 3D league's NAO, as magmaFatProxy walks and kicks for it. */
package dev.kickabout.bodies.proxy;
