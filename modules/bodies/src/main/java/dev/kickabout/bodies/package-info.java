/**
 * The built-in bodies. The simulator and the leagues share them, and the agent cannot see them, so
 * that it never knows which league it is in.
 */
package dev.kickabout.bodies;
