package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Team;
import dev.kickabout.match.review.RecordedPlayers;
import dev.kickabout.match.review.RecordedRules;
import dev.kickabout.replay.export.Export;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.serverlog.OpenedRun;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description =
        "Write the truth of a run or of a 2D server's log as tracking.csv, events.csv and story.csv.",
    footer = "%nExample: kickabout export match.rcg --out tables --rule '!(pass & backward)'")
final class ExportCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private RuleOptions rules;
  @Mixin private OursOption ours;

  @Parameters(paramLabel = "RUN|LOG", description = "A recording or its folder, or a game log.")
  private Path file;

  @Option(names = "--out", paramLabel = "DIR", required = true, description = "Where the files go.")
  private Path out;

  @Option(
      names = "--team",
      paramLabel = "P",
      description = "Take rules, zones and roles from this playbook (default: a run's own).")
  private Optional<String> team = Optional.empty();

  @Override
  public Integer call() {
    try (OpenedRun opened = OpenedRun.open(RunArgument.file(file, output))) {
      Recording recording = opened.recording();
      Team side = ours.side(recording.header());
      Playbook playbook = playbook(recording.header(), side).told(rules.rulebook());
      Export.Summary summary =
          new Export(recording, side, RecordedRules.of(playbook, recording, side)).write(out);
      if (!recording.whole()) {
        output.warn("The match is cut short or damaged; the tables end where it does.");
      }
      String name = recording.header().side(side).map(Header.Side::name).orElse("");
      output.say("Ours: " + name + ", score " + summary.ours() + "-" + summary.theirs() + ".");
      summary.rules().stream().map(RuleOptions::tell).forEach(output::say);
      output.say(
          "Tables: "
              + out.resolve(Export.TRACKING)
              + ", "
              + out.resolve(Export.EVENTS)
              + " and "
              + out.resolve(Export.STORY));
      Map<String, Object> result = new LinkedHashMap<>();
      result.put("tracking", out.resolve(Export.TRACKING).toAbsolutePath().toString());
      result.put("events", out.resolve(Export.EVENTS).toAbsolutePath().toString());
      result.put("story", out.resolve(Export.STORY).toAbsolutePath().toString());
      result.put("ours", name);
      result.put("score", List.of(summary.ours(), summary.theirs()));
      result.put("rules", RuleOptions.json(summary.rules()));
      summary
          .shootOut()
          .ifPresent(
              shootOut -> {
                output.say(shootOut.sentence(recording.header()));
                result.putAll(shootOut.fields(recording.header(), side));
              });
      output.result(result);
    }
    return Exit.DONE;
  }

  private Playbook playbook(Header header, Team side) {
    if (header.side(side).filter(recorded -> !recorded.playbook().isEmpty()).isEmpty()) {
      return Playbook.load(team.orElse("kickabout"));
    }
    Optional<Playbook> named = team.map(Playbook::load);
    return new RecordedPlayers(named, named).playbook(header, side);
  }
}
