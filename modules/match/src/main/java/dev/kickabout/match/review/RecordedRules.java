package dev.kickabout.match.review;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.bodies.Bodies;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Team;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.serverlog.OpenedRun;
import dev.kickabout.replay.spectator.Narration;
import dev.kickabout.replay.spectator.RuleAccount;
import dev.kickabout.replay.spectator.TeamRules;
import dev.kickabout.rules.RuleRecord;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** Holds a match that is over to a playbook's rules. */
public final class RecordedRules {
  private RecordedRules() {}

  /**
   * The rules for one side. A log has no seats: its teams are eleven of the 2D league's players.
   */
  public static TeamRules of(Playbook playbook, Recording recording, Team side) {
    Briefing briefing =
        recording.seats().stream()
            .filter(seat -> seat.team() == side)
            .findFirst()
            .map(seat -> seat.briefing(Bodies::named))
            .orElseGet(
                () ->
                    new Simulation(Scene.load("league-2d"), 1, OptionalDouble.empty())
                        .seats()
                        .get(0)
                        .briefing());
    return new TeamRules(playbook.rules(briefing), playbook::binds);
  }

  /** How one side of a server's log kept them. */
  public static List<RuleRecord> judge(Playbook playbook, Path log, Team side) {
    try (OpenedRun opened = OpenedRun.open(log)) {
      Recording recording = opened.recording();
      RuleAccount account =
          new RuleAccount(
              recording, side, of(playbook, recording, side), Narration.of(recording, side));
      recording.truths().forEachRemaining(truth -> account.add(truth, false));
      return account.records();
    }
  }
}
