package dev.kickabout.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ScopeType;

/** Picks the command, runs it, and turns what goes wrong into a message and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(
        run(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    CommandLine line = new CommandLine(root());
    Commands.neededFor(arguments)
        .forEach(command -> line.addSubcommand(command.getCommandName(), command));
    ErrorReporter reporter = new ErrorReporter(out, err, arguments);
    line.setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((failure, given) -> reporter.refuse(failure))
        .setExecutionExceptionHandler((failure, command, parsed) -> reporter.report(failure));
    try {
      return line.execute(arguments);
    } catch (OutOfMemoryError | StackOverflowError | LinkageError | AssertionError fault) {
      return reporter.report(fault);
    } finally {
      out.flush();
    }
  }

  /** Without annotations, for the reason given in {@link Declared}. */
  private static CommandSpec root() {
    CommandSpec root =
        CommandSpec.create()
            .name("kickabout")
            .scopeType(ScopeType.INHERIT)
            .versionProvider(new Version());
    root.usageMessage()
        .description("A soccer player for robots that plays wherever it is put.")
        .footer("%nExample: kickabout play cans");
    root.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .scopeType(ScopeType.INHERIT)
            .description("Show this help message and exit.")
            .build());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .scopeType(ScopeType.INHERIT)
            .description("Print version information and exit.")
            .build());
    return root;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Kickabout " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
