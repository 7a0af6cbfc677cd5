/** Tables, plots and pages. Whatever text they are given stays text. */
package dev.kickabout.lab.internal.report;
