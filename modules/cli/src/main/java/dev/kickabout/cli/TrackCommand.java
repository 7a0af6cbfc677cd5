package dev.kickabout.cli;

import dev.kickabout.leagues.soccer2d.TraceReader;
import dev.kickabout.match.league.TraceTracker;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints what the world model makes of a recorded trace of the 2D league. */
@Command(
    name = "track",
    description = {
      "Feed a 2D league trace to the world model, and print its estimates.",
      "Prints a tab-separated row for each sense_body, in the server's frame: step, cycle, x, y,"
          + " facing, ball_x, ball_y. No row uses anything later than its step."
    },
    footer = "%nExample: kickabout track left7.trace.txt.gz > left7.tsv")
final class TrackCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "TRACE",
      description = "What one player heard ('< ') and sent ('> '), plain or gzipped.")
  private Path trace;

  @Option(
      names = "--deaf",
      description = "Ignore what teammates say of the ball in the code of librcsc.")
  private boolean deaf;

  @Override
  public Integer call() {
    PrintWriter out = command.commandLine().getOut();
    TraceReader.run(
        trace,
        briefing -> new TraceTracker(briefing, !deaf),
        row -> out.print(row + "\n"),
        command.commandLine().getErr()::println);
    return Exit.DONE;
  }
}
