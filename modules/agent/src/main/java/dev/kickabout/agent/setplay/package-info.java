/** Set plays: what a team does at a restart, as a playbook has drawn it. */
package dev.kickabout.agent.setplay;
