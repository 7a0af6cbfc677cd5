/** What each stage of the cycle hands to the next, and small memories that several stages use. */
package dev.kickabout.agent.internal.context;
