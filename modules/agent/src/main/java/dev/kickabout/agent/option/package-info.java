/**
 * What a player could do now, what may come of it, and whether the rules permit it.
 *
 * <p>A class in a playbook's {@code lib/} adds options as an {@link
 * dev.kickabout.agent.behaviour.OptionSource}, or values them as a {@link
 * dev.kickabout.agent.behaviour.Valuation}.
 */
package dev.kickabout.agent.option;
