package dev.kickabout.cli;

import dev.kickabout.lab.trial.JobFolder;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.tuning.Evolution;
import dev.kickabout.lab.tuning.Genome;
import dev.kickabout.lab.tuning.Tuning;
import dev.kickabout.lab.tuning.TuningResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tune",
    description = "Evolve a playbook's parameters with a genetic algorithm.",
    footer = "%nExample: kickabout tune paper --against paper --out tuned")
final class TuneCommand implements Callable<Integer> {
  private static final int MOST_EACH = 100_000;

  @Mixin private Output output;
  @Mixin private LabOptions lab;

  @Parameters(
      paramLabel = "P",
      description = "The playbook, which lists what to tune in its parameters.yaml.")
  private String team;

  @Option(
      names = "--against",
      paramLabel = "P",
      arity = "1..*",
      description = "The pool of opponents (default: the playbook itself).")
  private List<String> against = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "Becomes the tuned playbook, with its plot and checkpoints.")
  private Path out;

  @Option(
      names = "--scene",
      paramLabel = "S",
      arity = "1..*",
      defaultValue = "stadium",
      description = "Where to play (default: stadium). A scene without opponents is a drill.")
  private List<String> scenes;

  @Option(
      names = "--by",
      paramLabel = "WHO",
      description = "team (the default), role or player: who gets values of their own.")
  private Genome.Grain grain = Genome.Grain.TEAM;

  @Option(
      names = "--only",
      paramLabel = "NAME",
      arity = "1..*",
      description = "Tune these parameters alone.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--population",
      paramLabel = "N",
      description = "Candidates in a generation (default: 16).")
  private int population = 16;

  @Option(names = "--generations", paramLabel = "N", description = "Default: 12.")
  private int generations = 12;

  @Option(
      names = "--matches",
      paramLabel = "N",
      description = "For each candidate in each generation (default: 2).")
  private int matches = 2;

  @Option(
      names = "--checks",
      paramLabel = "N",
      description = "Matches on unseen seeds at the end (default: 40).")
  private int checks = 40;

  @Override
  public Integer call() {
    Tuning tuning =
        new Tuning(
            team,
            against.isEmpty() ? List.of(team) : against,
            scenes,
            grain,
            only,
            Ranges.within("--population", population, 2, MOST_EACH),
            Ranges.within("--generations", generations, 1, MOST_EACH),
            Ranges.within("--matches", matches, 1, MOST_EACH),
            Ranges.within("--checks", checks, 2, MOST_EACH),
            lab.seconds(),
            lab.seed());
    JobInputs inputs = tuning.inputs();
    try (JobFolder folder = JobFolder.open(Optional.of(out), tuning, inputs, output::warn)) {
      TuningResult tuned =
          lab.run(
              lab.runner(
                  inputs,
                  lab.replays(folder, trial -> Evolution.isCheckOfTheResult(tuning, trial))),
              folder,
              tuning.size(),
              output,
              resultCache -> new Evolution(tuning, inputs, out).run(resultCache, output::warn));
      tuned.write(out);
      tuned.text().forEach(output::say);
      output.say("Playbook: " + out);
      output.say("Report: " + out.resolve("report.html"));
      output.result(tuned.json(out));
    }
    return Exit.DONE;
  }
}
