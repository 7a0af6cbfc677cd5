package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.parameter.Spec;

/** The seven behaviours of Little Green BATS. */
public record BatsParameters(
    @Spec(
            key = "approach.kick-seconds",
            usual = 1.5,
            range = {0, 30},
            tune = {0.5, 3},
            about = "A kick is wanted once the stance is within a run of this long.")
        double kickSeconds,
    @Spec(
            key = "approach.tolerance-degrees",
            usual = 12,
            range = {1, 60},
            tune = {2, 20},
            about = "How well it is lined up.")
        double toleranceDegrees,
    @Spec(
            key = "ball-towards-goal.desire",
            usual = 1,
            range = {0, 1},
            about = "Of a kick at the goal.")
        double shotDesire,
    @Spec(
            key = "ball-towards-goal.elevation-degrees",
            usual = 12,
            range = {0, 50},
            tune = {0, 25},
            about = "Its elevation.")
        double elevationDegrees,
    @Spec(
            key = "stay-in-field.desire",
            usual = 0.6,
            range = {0, 1},
            about = "Of coming back on to the pitch.")
        double fieldDesire,
    @Spec(
            key = "stay-in-field.depth",
            usual = 4,
            range = {0.1, 30},
            about = "How far inside the line.")
        double fieldDepthPercent,
    @Spec(
            key = "stay-in-formation.desire",
            usual = 0.5,
            range = {0, 1},
            about = "Of being at one's place.")
        double formationDesire,
    @Spec(
            key = "stay-in-formation.spread",
            usual = 0.5,
            range = {0, 20},
            about = "The spread round that place.")
        double spreadPercent,
    @Spec(
            key = "stay-in-formation.effort",
            usual = 0.8,
            range = {0, 1},
            tune = {0.6, 1},
            about = "The effort of getting there.")
        double effortShare,
    @Spec(
            key = "stay-in-formation.length",
            usual = 1,
            range = {0, 2},
            tune = {0.5, 1.3},
            about = "Stretches the outfield places along the pitch.")
        double lengthFactor,
    @Spec(
            key = "stay-in-formation.width",
            usual = 1,
            range = {0, 2},
            tune = {0.2, 1.4},
            about = "Stretches them across it.")
        double widthFactor,
    @Spec(
            key = "stay-in-formation.push",
            usual = 0,
            range = {-50, 50},
            tune = {-10, 10},
            about = "Moves them toward the opponents' goal.")
        double pushPercent,
    @Spec(
            key = "away-from-teammates.radius",
            usual = 6,
            range = {0, 50},
            tune = {0, 15},
            about = "A nearer teammate is shunned.")
        double teammateRadiusPercent,
    @Spec(
            key = "away-from-teammates.desire",
            usual = 0.6,
            range = {0, 1},
            about = "How strongly, when it is closest.")
        double teammateDesire,
    @Spec(
            key = "away-from-opponents.radius",
            usual = 6,
            range = {0, 50},
            tune = {0, 15},
            about = "A nearer opponent is shunned.")
        double opponentRadiusPercent,
    @Spec(
            key = "away-from-opponents.desire",
            usual = 0.6,
            range = {0, 1},
            about = "How strongly, when it is closest.")
        double opponentDesire,
    @Spec(
            key = "pass.desire",
            usual = 0.9,
            range = {0, 1},
            about = "Of a pass.")
        double passDesire,
    @Spec(
            key = "pass.room",
            usual = 5,
            range = {0, 50},
            tune = {1, 15},
            about = "The room that its receiver must have.")
        double passRoomPercent,
    @Spec(
            key = "pass.least-gain",
            usual = 5,
            range = {-50, 50},
            tune = {-10, 25},
            about = "The ground that it must gain.")
        double passGainPercent,
    @Spec(
            key = "dribble.desire",
            usual = 0.9,
            range = {0, 1},
            about = "Of a dribble.")
        double dribbleDesire,
    @Spec(
            key = "dribble.clearance",
            usual = 12,
            range = {0, 100},
            tune = {0, 20},
            about = "The room that the ball must have.")
        double dribbleClearancePercent,
    @Spec(
            key = "dribble.length",
            usual = 5,
            range = {0.5, 30},
            tune = {1, 10},
            about = "The length of each touch.")
        double dribbleLengthPercent) {}
