/** Confidence intervals and tests, all at 95%. */
package dev.kickabout.lab.statistics;
