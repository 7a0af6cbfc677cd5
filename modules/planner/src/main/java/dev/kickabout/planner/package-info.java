/**
 * Finds policies for tasks whose actions have several possible, observable outcomes (FOND), with
 * goals that may speak of the past (PLTLf). Nothing here knows about soccer.
 *
 * <p>To plan once, start at {@link dev.kickabout.planner.Planner}. To plan again and again while
 * acting, start at {@link dev.kickabout.planner.OpenTask}, whose searches are budgeted in states
 * and so give the same answer on a slow computer as on a fast one.
 *
 * <p>This package is the public API, and later releases stay compatible with it. The packages under
 * {@code internal} are not. Names are read in any letter case and given back in lower case. Bad
 * input throws {@link dev.kickabout.planner.PlannerInputException}.
 */
package dev.kickabout.planner;
