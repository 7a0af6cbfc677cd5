package dev.kickabout.planner.internal.search;

/** One step of a lucky run: in this state, this operator turns out in this way. */
record WeakPlanStep(long[] state, int operator, int outcome) {}
