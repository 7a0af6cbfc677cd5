/**
 * Matches on a real rcssserver or RCSSServerMJ, between playbooks and any other team's start
 * command.
 */
package dev.kickabout.lab.server;
