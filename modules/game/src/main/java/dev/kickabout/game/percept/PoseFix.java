package dev.kickabout.game.percept;

import dev.kickabout.game.geometry.Pose;

/** A pose on the pitch that comes from outside the player's own localisation. */
public record PoseFix(Pose pose, double positionSigma, double headingSigma) {}
