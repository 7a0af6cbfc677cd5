/** Policies apart from the task that they were planned for, and their file formats. */
package dev.kickabout.planner.internal.policy;
