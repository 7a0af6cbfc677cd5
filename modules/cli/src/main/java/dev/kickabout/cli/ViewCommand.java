package dev.kickabout.cli;

import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.Times;
import dev.kickabout.replay.gif.Clip;
import dev.kickabout.replay.gif.Gif;
import dev.kickabout.replay.page.PageServer;
import dev.kickabout.replay.page.ReplayPage;
import dev.kickabout.replay.page.Selection;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.serverlog.OpenedRun;
import dev.kickabout.replay.spectator.MatchSummary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "view",
    description = "Make the page, or an animation, of a recording or of a 2D server's log.",
    footer = {
      "%nExamples: kickabout view runs/stadium-1 --player 7 --player theirs-1",
      "          kickabout view runs/stadium-1 --serve",
      "          kickabout view match.rcg.gz --gif --from 60 --to 80"
    })
final class ViewCommand implements Callable<Integer> {

  @Mixin private Output output;
  @Mixin private RecordedTeamOptions playbooks;

  @Parameters(
      paramLabel = "FILE",
      description = "A recording or its folder, or a game log: text or JSON, plain or gzipped.")
  private Path file;

  @Option(
      names = "--out",
      paramLabel = "PAGE",
      description = "The file to write (default: beside a recording; for a log, in this folder).")
  private Optional<Path> out = Optional.empty();

  @Option(
      names = "--player",
      paramLabel = "N",
      split = ",",
      description =
          "Add this player's mind to the page, as in 7 or theirs-7 (default: as many as fit in 20 MB).")
  private List<String> players = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "T",
      description = "Begin the minds, or the GIF, here, as in 68.8 or 1:08.8.")
  private Optional<String> fromTime = Optional.empty();

  @Option(names = "--to", paramLabel = "T", description = "End them here.")
  private Optional<String> toTime = Optional.empty();

  @Option(
      names = "--serve",
      paramLabel = "PORT",
      arity = "0..1",
      fallbackValue = "0",
      preprocessor = OptionalValue.Port.class,
      description = "Write nothing, but serve the page with every mind on loopback, until Ctrl-C.")
  private Optional<Integer> port = Optional.empty();

  @Option(
      names = "--gif",
      paramLabel = "GIF",
      arity = "0..1",
      preprocessor = OptionalValue.GifFile.class,
      description = "Write an animation in place of the page.")
  private Optional<String> gif = Optional.empty();

  @Option(names = "--speed", paramLabel = "F", description = "The GIF's speed (default: 3).")
  private double speed = 3;

  @Option(names = "--width", paramLabel = "PIXELS", description = "The GIF's width (default: 640).")
  private int width = 640;

  @Override
  public Integer call() throws InterruptedException {
    if (!(from() < to())) {
      throw new InputException(Place.of("--from"), "is not before --to", "Give an earlier time.");
    }
    if (port.isPresent() && (gif.isPresent() || out.isPresent())) {
      throw new InputException(
          Place.of("--serve"), "writes no file", "Leave out --gif and --out, or --serve.");
    }
    try (OpenedRun opened = OpenedRun.open(RunArgument.file(file, output))) {
      if (port.isPresent()) {
        serve(opened.recording(), Ranges.within("--serve", port.get(), 0, 65_535));
      } else if (gif.isPresent()
          || out.filter(path -> path.toString().endsWith(".gif")).isPresent()) {
        animate(opened, gif.filter(name -> !name.isEmpty()).map(Path::of).or(() -> out));
      } else {
        writePage(opened);
      }
    }
    return Exit.DONE;
  }

  private double from() {
    return fromTime
        .map(typed -> Times.seconds(typed, Place.of("--from")))
        .orElse(Double.NEGATIVE_INFINITY);
  }

  private double to() {
    return toTime
        .map(typed -> Times.seconds(typed, Place.of("--to")))
        .orElse(Double.POSITIVE_INFINITY);
  }

  private void serve(Recording recording, int number) throws InterruptedException {
    try (PageServer server = new PageServer(playbooks.revival(), number)) {
      server.show(() -> recording);
      output.say("Serving " + server.address() + " until Ctrl-C.");
      output.result(Map.of("address", server.address()));
      new CountDownLatch(1).await();
    }
  }

  private void animate(OpenedRun opened, Optional<Path> named) {
    // Java would otherwise connect to the display, which may not answer.
    System.setProperty("java.awt.headless", "true");
    Path target = opened.target(named, "gif", Gif.KIND);
    Clip clip =
        new Clip(
            from(),
            to(),
            Ranges.within("--speed", speed, 0.1, 100),
            Ranges.within("--width", width, 200, 1920));
    int frames = Gif.write(opened.recording(), clip, target);
    if (!opened.recording().whole()) {
      output.warn("The run is cut short or damaged; the animation ends where it does.");
    }
    output.say("Animation: " + target);
    output.result(
        new TreeMap<>(Map.of("gif", target.toAbsolutePath().toString(), "frames", frames)));
  }

  private void writePage(OpenedRun opened) {
    Recording recording = opened.recording();
    Path target = opened.target(out, "html", ReplayPage.KIND);
    ReplayPage.Contents contents =
        ReplayPage.write(
            recording, playbooks.revival(), new Selection(players, from(), to()), target);
    contents.warnings().forEach(output::warn);
    output.say("Page: " + target);
    MatchSummary summary = contents.summary();
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("page", target.toAbsolutePath().toString());
    result.put("seconds", Math.rint((summary.end() - summary.start()) * 1000) / 1000);
    result.put("whole", recording.whole());
    result.put("minds", contents.minds());
    result.put("figures", List.of(summary.figures(Team.OURS), summary.figures(Team.THEIRS)));
    summary
        .shootOut()
        .ifPresent(
            shootOut -> {
              output.say(shootOut.sentence(recording.header()));
              result.putAll(shootOut.fields(recording.header(), Team.OURS));
            });
    output.result(result);
  }
}
