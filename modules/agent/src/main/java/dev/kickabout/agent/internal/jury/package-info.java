/** The rule engine of Little Green BATS, which turns many proposals into one intent. */
package dev.kickabout.agent.internal.jury;
