package dev.kickabout.cli;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.match.league.ServerPlayers;
import dev.kickabout.match.review.LivePage;
import dev.kickabout.match.review.RecordedPlayers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options by which every league's {@code join} chooses and records its players. */
final class TeamOptions {
  @Mixin private WatchOption watch;
  @Mixin private RuleOptions rules;

  @Option(
      names = "--team",
      paramLabel = "P",
      description = "The playbook: kickabout (the default), paper or a folder.")
  private String team = "kickabout";

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the players (default: 1).")
  private long seed = 1;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Leave a recording there, for 'view' and 'replay' (with --watch: runs/watched).")
  private Optional<Path> out = Optional.empty();

  ServerPlayers field(Output output, int players) {
    Playbook playbook = rules.load(team);
    playbook.requireShirts(players);
    LivePage livePage =
        watch.start(new RecordedPlayers(Optional.of(playbook), Optional.empty()), output);
    return new ServerPlayers(playbook, seed, folder(), livePage, output::warn);
  }

  /** A team on a server never sees the truth, so it cannot count its breaches. */
  List<Map<String, Object>> rules() {
    return rules.formulas().stream()
        .map(
            formula -> {
              Map<String, Object> rule = new TreeMap<>(Map.of("rule", formula));
              rule.put("broken", NullNode.getInstance());
              return rule;
            })
        .toList();
  }

  private Optional<Path> folder() {
    // The live page reads the recording, so a watched run always has one.
    return out.or(() -> Optional.of(Path.of("runs", "watched")).filter(folder -> watch.wanted()))
        .map(Path::toAbsolutePath);
  }
}
