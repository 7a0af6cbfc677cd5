/**
 * Single matches as units of work: what they need, who runs them, and where their results are kept.
 */
package dev.kickabout.lab.trial;
