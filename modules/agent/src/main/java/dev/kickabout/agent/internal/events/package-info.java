/**
 * Works out touches, goals and restarts from what one player feels, sees and hears, and keeps the
 * rules' past as a few weighted hypotheses.
 */
package dev.kickabout.agent.internal.events;
