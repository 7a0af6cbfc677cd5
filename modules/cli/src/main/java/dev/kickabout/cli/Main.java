package dev.kickabout.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** Picks the command, runs it, and turns what goes wrong into a message and an exit status. */
@Command(
    name = "kickabout",
    description = "A soccer player for robots that plays wherever it is put.",
    footer = "%nExample: kickabout play cans",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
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
    CommandLine line = new CommandLine(new Main());
    Commands.neededFor(arguments).forEach(line::addSubcommand);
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

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Kickabout " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
