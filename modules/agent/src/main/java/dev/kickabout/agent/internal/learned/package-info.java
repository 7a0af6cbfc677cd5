/**
 * What a team has learnt by self-play: how options end. The inputs are those of {@code
 * training/team/features.py}, in metres and cycles.
 */
package dev.kickabout.agent.internal.learned;
