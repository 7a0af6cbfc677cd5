/** The things that stand still, mapped along with the pose (SLAM). */
package dev.kickabout.agent.internal.mapping;
