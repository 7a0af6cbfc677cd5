package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.match.review.RecordedPlayers;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that put other playbooks in the place of a recording's own. */
final class RecordedTeamOptions {
  @Option(
      names = "--team",
      paramLabel = "P",
      description =
          "Decide for our players with this playbook, not the recorded one. A playbook with"
              + " classes in lib/ needs this.")
  private Optional<String> team = Optional.empty();

  @Option(names = "--opponent", paramLabel = "P", description = "The same for their players.")
  private Optional<String> opponent = Optional.empty();

  RecordedPlayers revival() {
    return new RecordedPlayers(team.map(Playbook::load), opponent.map(Playbook::load));
  }
}
