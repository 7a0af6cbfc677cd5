/** The planner's workings. Nothing in or below this package is API: any release may change it. */
package dev.kickabout.planner.internal;
