/** Makes a playbook's players for a league's server or a bridge, and records them. */
package dev.kickabout.match.league;
