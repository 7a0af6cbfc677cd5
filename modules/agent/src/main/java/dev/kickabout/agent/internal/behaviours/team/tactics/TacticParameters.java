package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.parameter.Spec;
import dev.kickabout.game.body.Body;

/** How players move off the ball. */
public record TacticParameters(
    @Spec(
            key = "run.least-effort",
            usual = 1,
            range = {0, 1},
            about = "The least effort of any run. Only a body that tires saves any.")
        double leastEffortShare,
    @Spec(
            key = "run.slack",
            usual = 0.06,
            range = {0, 0.5},
            about = "How far off its spot a player may stay, of its distance from the ball.")
        double slackShare,
    @Spec(
            key = "run.side-on-degrees",
            usual = 0,
            range = {0, 90},
            about = "How far a waiting player turns toward where it may have to run.")
        double sideOnDegrees,
    @Spec(
            key = "run.glance-seconds",
            usual = 1.8,
            range = {0, 60},
            about =
                "How often a player looks where it is going, if its view is narrow and it feels nobody near.")
        double glanceSeconds,
    @Spec(
            key = "close-down.seconds",
            usual = 0,
            range = {0, 30},
            about =
                "Whoever is this near to an opponent's ball joins in, if it can kick from any side.")
        double closeDownSeconds,
    @Spec(
            key = "mark.zone",
            usual = 16,
            range = {0, 100},
            tune = {5, 25},
            about = "How far from its place a player takes an opponent on.")
        double zonePercent,
    @Spec(
            key = "mark.track-back",
            usual = 0,
            range = {0, 100},
            about = "The same for a forward, and an opponent in our half whom nobody else marks.")
        double trackBackPercent,
    @Spec(
            key = "mark.press",
            usual = 0,
            range = {0, 100},
            about = "How near to the ball an opponent must be for any forward to mark it.")
        double pressPercent,
    @Spec(
            key = "mark.head-start",
            usual = 0,
            range = {0, 10},
            about =
                "How much deeper a defender stands, far from goal, to win the race for a through ball.")
        double headStartPercent,
    @Spec(
            key = "mark.back-up",
            usual = 0,
            range = {0, 30},
            about =
                "How far goal side of a dangerous ball a spare defender waits; with 0 it keeps the line.")
        double backUpPercent,
    @Spec(
            key = "mark.gap",
            usual = 6,
            range = {0, 30},
            about = "How far a marker stands from its opponent.")
        double gapPercent,
    @Spec(
            key = "mark.lead",
            usual = 3,
            range = {0, 10},
            about = "How far ahead of its opponent a marker runs, of the way that one would coast.")
        double leadFactor,
    @Spec(
            key = "mark.drop",
            usual = 4,
            range = {0, 50},
            about = "How far a defender may drop behind its line.")
        double dropPercent,
    @Spec(
            key = "mark.step",
            usual = 3,
            range = {0, 50},
            about = "How far it may step ahead of it.")
        double stepPercent,
    @Spec(
            key = "keeper.near-depth",
            usual = 5,
            range = {0, 50},
            about = "The keeper's distance from the goal line with the ball near.")
        double keeperNearPercent,
    @Spec(
            key = "keeper.far-depth",
            usual = 9,
            range = {0, 50},
            about = "The same with the ball at the other end.")
        double keeperFarPercent,
    @Spec(
            key = "keeper.side-on-degrees",
            usual = 0,
            range = {0, 90},
            about = "How far the keeper turns from the ball, to run along its line.")
        double keeperSideOnDegrees,
    @Spec(
            key = "restart.wait-seconds",
            usual = 0,
            range = {0, 20},
            about =
                "How long a taker waits for the team, if going round the ball does not take that long.")
        double restartWaitSeconds,
    @Spec(
            key = "scan.stale-seconds",
            usual = 0,
            range = {0, 60},
            about = "What was seen is stale after this, for eyes that choose their width of view.")
        double staleSeconds,
    @Spec(
            key = "scan.lost-seconds",
            usual = 9,
            range = {0, 120},
            about = "The age of the ball at which a player turns round to find it.")
        double lostSeconds) {
  static double leastEffortShare(Body body) {
    return body.traits().tires() ? 0 : 1;
  }

  static double sideOnDegrees(Body body) {
    return body.traits().slowSideways() ? 60 : 0;
  }

  static double glanceSeconds(Body body) {
    return body.eyes().widths().get(0) < Math.PI / 2 && body.feltWithin() == 0 ? 1.8 : 0;
  }

  static double closeDownSeconds(Body body) {
    return body.traits().kicksSideways() ? 0.3 : 0;
  }

  static double keeperSideOnDegrees(Body body) {
    return body.traits().slowSideways() ? 80 : 0;
  }

  static double restartWaitSeconds(Body body) {
    return body.traits().kicksSideways() ? 2 : 0;
  }

  static double staleSeconds(Body body) {
    return body.eyes().widths().size() > 1 ? 1 : 0;
  }
}
