/**
 * The numbers that a playbook can set. Each stage of the cycle declares its own as one record,
 * whose components carry a {@link dev.kickabout.agent.parameter.Spec}.
 */
package dev.kickabout.agent.parameter;
