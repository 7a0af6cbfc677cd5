/** What commands print as play goes on, and the folders that they leave. */
package dev.kickabout.cli.output;
