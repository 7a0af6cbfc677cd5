package dev.kickabout.cli;

import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.replay.recording.Header;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** Which team of a recording or a log counts as ours. */
final class OursOption {
  private static final String OUR_NAME = "Kickabout";

  @Option(
      names = "--ours",
      paramLabel = "TEAM",
      description =
          "left, right or a team's name (default: in a log the team named Kickabout, else the left one).")
  private Optional<String> ours = Optional.empty();

  Team side(Header header) {
    Map<String, Team> names = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    header.sides().stream()
        .filter(side -> ours.isPresent() || side.playbook().isEmpty())
        .forEach(side -> names.putIfAbsent(side.name(), side.team()));
    names.put("left", Team.OURS);
    names.put("right", Team.THEIRS);
    return ours.map(
            name ->
                Optional.ofNullable(names.get(name))
                    .orElseThrow(
                        () ->
                            InputException.unknown(
                                Place.of("--ours"), "team", name, names.keySet())))
        .orElse(names.getOrDefault(OUR_NAME, Team.OURS));
  }
}
