/**
 * What a team writes in Java: a {@link dev.kickabout.agent.behaviour.Behaviour}, a {@link
 * dev.kickabout.agent.behaviour.Fluent}, an {@link dev.kickabout.agent.behaviour.OptionSource} or a
 * {@link dev.kickabout.agent.behaviour.Valuation}. Each is found through {@link
 * java.util.ServiceLoader} in a playbook's {@code lib/}, and each player has instances of its own.
 */
package dev.kickabout.agent.behaviour;
