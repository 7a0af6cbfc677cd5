/** Users' words in messages. */
package dev.kickabout.planner.internal.text;
