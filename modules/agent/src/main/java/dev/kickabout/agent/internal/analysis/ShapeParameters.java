package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.parameter.Spec;

/** How the formation bends in play. */
public record ShapeParameters(
    @Spec(
            key = "shape.push",
            usual = 3,
            range = {0, 30},
            tune = {0, 12},
            about = "How far midfield and attack move up while we have the ball.")
        double pushPercent,
    @Spec(
            key = "shape.deepest",
            usual = 9,
            range = {0, 50},
            about = "How near to a goal line the formation comes.")
        double deepestPercent,
    @Spec(
            key = "shape.highest-defence",
            usual = -2,
            range = {-50, 50},
            about = "How far past the halfway line the defence may stand.")
        double highestDefencePercent,
    @Spec(
            key = "shape.cover",
            usual = 7,
            range = {0, 50},
            tune = {2, 20},
            about = "How far the defence stays behind the ball.")
        double coverPercent,
    @Spec(
            key = "shape.step-up",
            usual = 0,
            range = {0, 100},
            about =
                "How far the defender in the very middle follows behind our ball in their half; with 0 it stays back.")
        double stepUpPercent,
    @Spec(
            key = "shape.outlet",
            usual = 0,
            range = {0, 100},
            about =
                "How near the midfielder on its side comes to our ball on a wing; with 0 it keeps its place.")
        double outletPercent,
    @Spec(
            key = "shape.funnel",
            usual = 0.5,
            range = {0, 1},
            about = "By how much the lines narrow in front of a goal.")
        double funnelShare,
    @Spec(
            key = "shape.onside-margin",
            usual = 1,
            range = {0, 10},
            about = "The room left to the offside line.")
        double onsidePercent) {}
