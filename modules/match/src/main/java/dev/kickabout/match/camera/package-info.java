/**
 * Gives a playbook's player its eyes: on photographs, on a robot's cameras, or on rendered ones.
 */
package dev.kickabout.match.camera;
