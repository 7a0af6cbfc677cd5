/** Ways to follow a player from outside, which change none of its decisions. */
package dev.kickabout.agent.observer;
