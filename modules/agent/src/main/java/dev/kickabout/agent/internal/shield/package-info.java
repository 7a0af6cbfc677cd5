/** The last word on the jury's action (Bloem et al. 2015). */
package dev.kickabout.agent.internal.shield;
