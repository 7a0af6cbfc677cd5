package dev.kickabout.cli;

import dev.kickabout.match.review.ReplayCheck;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = {
      "Decide again from a recording's percepts, and name the first decision that differs.",
      "Exits with 1 if one does."
    },
    footer = "%nExample: kickabout replay runs/cans-1 --team paper")
final class ReplayCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private RecordedTeamOptions playbooks;

  @Parameters(paramLabel = "RECORDING", description = "A recording, or the folder of its run.")
  private Path file;

  @Option(
      names = "--player",
      paramLabel = "N",
      description = "Only this player, as in 7 or theirs-7 (default: all).")
  private Optional<String> player = Optional.empty();

  @Override
  public Integer call() {
    try (Recording recording = Recording.open(RunArgument.file(file, output))) {
      List<RecordedSeat> seats =
          player.map(recording::seat).map(List::of).orElseGet(recording::seats);
      ReplayCheck comparison = ReplayCheck.of(recording, seats, playbooks.revival());
      if (!recording.whole()) {
        output.warn("The recording is cut short or damaged; it was replayed up to where it ends.");
      }
      output.say(
          comparison
              .first()
              .map(first -> tell(first, recording))
              .orElseGet(() -> tell(comparison)));
      Map<String, Object> result = new LinkedHashMap<>();
      result.put("same", comparison.first().isEmpty());
      result.put("players", comparison.players());
      result.put("decisions", comparison.decisions());
      result.put("first_difference", comparison.first().orElse(null));
      result.put("whole", recording.whole());
      result.put("recorded_by", recording.release());
      output.result(result);
      return comparison.first().isEmpty() ? Exit.DONE : Exit.NO;
    }
  }

  private static String tell(ReplayCheck same) {
    return String.format(
        Locale.ROOT,
        "All %d decisions of %s are the same.",
        same.decisions(),
        same.players() == 1 ? "the player" : same.players() + " players");
  }

  private static String tell(ReplayCheck.Departure first, Recording recording) {
    return String.format(
        Locale.ROOT,
        "Player %s first differs in cycle %d, at %.2f s of a recording by Kickabout %s.%n  %s",
        first.player(),
        first.cycle(),
        first.time(),
        recording.release(),
        first.difference());
  }
}
