package dev.kickabout.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = "Print a script that completes commands and options in bash and zsh.",
    footer = "%nExample: source <(kickabout completion)")
final class CompletionCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Override
  public Integer call() {
    CommandSpec all = command.root();
    command.commandLine().getOut().print(AutoComplete.bash(all.name(), all.commandLine()));
    return Exit.DONE;
  }
}
