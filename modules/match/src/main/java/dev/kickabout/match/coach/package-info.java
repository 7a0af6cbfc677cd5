/** Checks a coach's orders, from a file or from the live page, and hands them to the team. */
package dev.kickabout.match.coach;
