/** Many matches between playbooks, and what can be concluded from them. */
package dev.kickabout.lab.tournament;
