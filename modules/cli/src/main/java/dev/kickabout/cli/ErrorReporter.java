package dev.kickabout.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.kickabout.game.input.InputException;
import dev.kickabout.planner.PlannerInputException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns what went wrong into a message, a line of JSON if that was asked for, and an exit status.
 */
final class ErrorReporter {
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean json;

  /** Looks at the words themselves, since they may not parse. */
  ErrorReporter(PrintWriter out, PrintWriter err, String... arguments) {
    this.out = out;
    this.err = err;
    json = List.of(arguments).contains("--json");
  }

  int refuse(ParameterException failure) {
    StringWriter suggestions = new StringWriter();
    UnmatchedArgumentException.printSuggestions(failure, new PrintWriter(suggestions));
    String command = failure.getCommandLine().getCommandSpec().qualifiedName();
    say(failure.getMessage() + "\n" + suggestions + "  See '" + command + " --help'.");
    return Exit.BAD_INPUT;
  }

  int report(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      say("Gave up: out of memory.\n  Allow more, as in KICKABOUT_JAVA_OPTIONS=-Xmx4g.");
      return Exit.GAVE_UP;
    }
    if (failure instanceof InputException || failure instanceof PlannerInputException) {
      say(String.valueOf(failure.getMessage()));
      return Exit.BAD_INPUT;
    }
    say("This is a fault in Kickabout. Please report it with the lines below.");
    failure.printStackTrace(err);
    return Exit.OUR_FAULT;
  }

  private void say(String message) {
    err.println(message);
    if (json) {
      out.println(JsonNodeFactory.instance.objectNode().put("error", message));
    }
  }
}
