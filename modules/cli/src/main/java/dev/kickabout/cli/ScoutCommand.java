package dev.kickabout.cli;

import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.scouting.ScoutingReport;
import dev.kickabout.replay.serverlog.OpenedRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "scout",
    description =
        "Say where a team loses the ball, how its attacks end, how it concedes and who tires.",
    footer = "%nExample: kickabout scout logs/ --ours HELIOS")
final class ScoutCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private OursOption ours;

  @Parameters(
      arity = "1..*",
      paramLabel = "RUN|LOG|FOLDER",
      description = "Recordings or 2D game logs. Folders are searched, with those within them.")
  private List<Path> paths;

  @Override
  public Integer call() {
    ScoutingReport report = new ScoutingReport();
    for (Path file : paths.stream().flatMap(path -> matchesAt(path).stream()).distinct().toList()) {
      try (OpenedRun opened = OpenedRun.open(file)) {
        Recording recording = opened.recording();
        if (recording.pitch().isEmpty() || !recording.truths().hasNext()) {
          throw new InputException(
              Place.of(file),
              "holds no truth of a match on a pitch",
              "Name a server's log, or a simulated match.");
        }
        if (!recording.whole()) {
          output.warn(file + " is cut short or damaged, and counts as far as it goes.");
        }
        Team side = ours.side(recording.header());
        output.warn(
            file + ": ours is " + recording.header().side(side).map(Header.Side::name).orElse(""));
        report.add(
            file.toString(), recording.pitch().get(), recording.truths(), side, opened.fatigue());
      }
    }
    report.lines().forEach(output::say);
    output.result(report.fields());
    return Exit.DONE;
  }

  private static List<Path> matchesAt(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> all = Files.walk(path)) {
      List<Path> files =
          all.filter(
                  file ->
                      String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.(rcg(\\.gz)?|kick)"))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new InputException(
            Place.of(path), "holds no .rcg, .rcg.gz or .kick file", "Name the folder of the logs.");
      }
      return files;
    } catch (IOException failure) {
      throw InputException.of(path, failure);
    } catch (UncheckedIOException failure) {
      throw InputException.of(path, Objects.requireNonNull(failure.getCause()));
    }
  }
}
