/** Doing as the referee says: the same in every league and for every style of play. */
package dev.kickabout.agent.internal.behaviours.referee;
