/** The Kalman filters and measurement models that localisation, mapping and tracking share. */
package dev.kickabout.agent.internal.estimation;
