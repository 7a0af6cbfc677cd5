package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.PoseFix;
import org.jspecify.annotations.Nullable;

/**
 * The body's motion over a stretch of time, by its own count.
 *
 * @param step in the robot's frame at its beginning
 * @param carried the player was moved by others, so the step means nothing
 * @param fix where the player is at its end, if somebody says so
 */
public record OdometryStep(
    double from,
    double until,
    Vector step,
    double turn,
    double stepVariance,
    double turnVariance,
    boolean carried,
    @Nullable PoseFix fix) {}
