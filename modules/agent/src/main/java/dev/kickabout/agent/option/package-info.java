/** What a player could do now, what may come of it, and whether the rules permit it. */
package dev.kickabout.agent.option;
