/** The command line: options in, results out. Nothing here is a public Java interface. */
package dev.kickabout.cli;
