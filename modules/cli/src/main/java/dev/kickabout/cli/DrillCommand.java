package dev.kickabout.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.kickabout.lab.drill.Drill;
import dev.kickabout.lab.drill.DrillReport;
import dev.kickabout.lab.trial.JobFolder;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.RuleTotal;
import dev.kickabout.match.Match;
import dev.kickabout.simulator.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "drill",
    description = "Pass rates of playbooks over scenes and seeds.",
    footer = "%nExample: kickabout drill kickabout paper --scene cans spl generated --seeds 20")
final class DrillCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private LabOptions lab;
  @Mixin private RuleOptions rules;

  @Parameters(
      paramLabel = "P",
      arity = "1..*",
      description = "Playbooks: built-in names or folders.")
  private List<String> teams;

  @Option(
      names = "--scene",
      paramLabel = "S",
      arity = "1..*",
      required = true,
      description = "Scenes; 'generated' is a new one for each seed.")
  private List<String> scenes;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Runs for each playbook and scene (default: 20).")
  private int seeds = 20;

  @Option(names = "--level", paramLabel = "L", description = "The level at which a run must end.")
  private Optional<String> level = Optional.empty();

  @Option(
      names = "--noise",
      paramLabel = "F",
      description = "A factor on the scenes' noise (default: 1).")
  private double noise = 1;

  @Option(
      names = "--opponent",
      paramLabel = "P",
      description =
          "The playbook of a scene's opponents (default: paper, or kickabout where a scene has a game of its own).")
  private Optional<String> opponent = Optional.empty();

  @Option(
      names = "--pass",
      paramLabel = "SHARE",
      description = "Exit with 1 if a pass rate is below this (default: 0.9).")
  private double pass = 0.9;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Keep the results here, so that the same command can go on after a stop.")
  private Optional<Path> out = Optional.empty();

  @Override
  public Integer call() {
    Ranges.within("--pass", pass, 0, 1);
    Drill drill =
        new Drill(
            teams,
            scenes,
            opponent.orElseGet(
                () ->
                    Match.usualOpponent(
                        scenes.stream()
                            .filter(scene -> !scene.equals(Drill.GENERATED))
                            .map(Scene::load)
                            .toList())),
            lab.seed(),
            Ranges.within("--seeds", seeds, 1, LabOptions.MOST_MATCHES),
            lab.seconds(),
            Ranges.within("--noise", noise, 0, PlayCommand.MOST_NOISE),
            level,
            rules.formulas());
    JobInputs inputs = drill.inputs();
    List<Drill.Score> scores;
    try (JobFolder folder = JobFolder.open(out, drill, inputs, output::warn)) {
      scores =
          lab.run(
              lab.runner(inputs, lab.replays(folder, trial -> true)),
              folder,
              drill.size(),
              output,
              resultCache -> drill.play(inputs, resultCache));
      DrillReport report = new DrillReport(scores);
      Path page = report.write(folder.path());
      report.text().forEach(output::say);
      output.say("Report: " + page);
    }
    output.result(
        new TreeMap<>(
            Map.of(
                "rules",
                RuleTotal.sum(scores.stream().map(Drill.Score::rules)),
                "drills",
                new ObjectMapper()
                    .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                    .<JsonNode>valueToTree(scores))));
    return scores.stream().allMatch(score -> score.passRate().value() >= pass)
        ? Exit.DONE
        : Exit.NO;
  }
}
