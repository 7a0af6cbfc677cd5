/**
 * The player of the 2006 3D simulation league: a sphere that is pushed along, has no heading, and
 * kicks along the line from itself to the ball. Its robot frame keeps the directions of its team's
 * frame, and the camera's pan is its head's yaw.
 */
package dev.kickabout.bodies.sphere;
