package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.cli.output.PlaybookFolder;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description = "Copy a playbook into a new folder, to edit it.",
    footer = "%nExample: kickabout init my-team --from paper")
final class InitCommand implements Callable<Integer> {
  @Mixin private Output output;

  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  private Path folder;

  @Option(
      names = "--from",
      paramLabel = "P",
      defaultValue = "starter",
      description = "starter (the default), kickabout, paper or a folder.")
  private String from;

  @Override
  public Integer call() {
    PlaybookFolder.create(folder, Playbook.load(from));
    output.say(
        "Copied "
            + from
            + " to "
            + folder
            + ". Edit its files, then run 'kickabout check' and 'kickabout play cans --team' on it.");
    output.result(Map.of("playbook", folder.toAbsolutePath().toString()));
    return Exit.DONE;
  }
}
