package dev.kickabout.game.body;

/**
 * The sizes and limits of a body, in metres, seconds and radians.
 *
 * @param cycle the time between two percepts
 * @param latency from a percept's moment until the answer to it acts
 * @param reach from the body's centre to the centre of a ball that it can just kick
 * @param catchReach the same for a keeper's hands; 0 without hands
 * @param kickSpeed of the ball after the hardest kick
 * @param kickSigma the error in a kick's direction
 * @param kickElevation the steepest kick; 0 where the ball stays on the ground
 */
public record Build(
    double cycle,
    double latency,
    double radius,
    double topSpeed,
    double reach,
    double catchReach,
    double kickSpeed,
    double kickSigma,
    double kickElevation) {}
