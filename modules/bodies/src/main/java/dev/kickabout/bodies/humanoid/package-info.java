/**
 * A walking robot with a narrow camera on a turning head; by default a NAO. The simulator and the
 * bridge both drive it through {@link dev.kickabout.bodies.humanoid.HumanoidSkills} and count its
 * steps with {@link dev.kickabout.bodies.humanoid.HumanoidReckoning}.
 */
package dev.kickabout.bodies.humanoid;
