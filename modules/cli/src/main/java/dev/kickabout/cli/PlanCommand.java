package dev.kickabout.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.kickabout.game.input.FileKind;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.planner.PlanResult;
import dev.kickabout.planner.Planner;
import dev.kickabout.planner.Policy;
import dev.kickabout.planner.Problem;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Plans for a PDDL task. The options that are not private can also be set by {@link QuickPlan}. */
@Command(
    name = "plan",
    description = {
      "Find a policy for a FOND task, or prove that there is none.",
      "Exits with 0 if solved, 1 if unsolvable, and 3 if it gave up at a limit."
    },
    sortOptions = false,
    footer =
        "%nExample: kickabout plan examples/planning/domain.pddl examples/planning/problem.pddl"
            + " --goal 'scored & Y(ball-at_box)' --policy policy.json")
final class PlanCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin TaskFiles files = new TaskFiles();
  @Mixin GoalOptions goal = new GoalOptions();

  @Option(
      names = "--history",
      paramLabel = "FILE",
      description = "The states before the initial one, as 'follow' reads them.")
  private @Nullable Path history;

  @Option(names = "--strong", description = "Accept only a policy without cycles.")
  boolean strong;

  @Option(
      names = "--shortest",
      description = "Find the shortest policy, as a player does. For small tasks.")
  private boolean shortest;

  @Option(names = "--time-limit", paramLabel = "S", description = "Give up after so many seconds.")
  double seconds = Double.POSITIVE_INFINITY;

  @Option(
      names = "--memory-limit",
      paramLabel = "MB",
      description = "Give up at so much memory (default: a quarter of the machine's).")
  int megabytes = Integer.MAX_VALUE;

  @Option(names = "--policy", paramLabel = "FILE", description = "Save the policy as JSON.")
  @Nullable Path policyFile;

  @Option(names = "--dot", paramLabel = "FILE", description = "Save the policy's graph as DOT.")
  private @Nullable Path dotFile;

  @Option(names = "--rules", description = "Print the policy's rules.")
  private boolean rules;

  @Option(names = "--json", description = "Print the result as JSON, and nothing else.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    return run(command.commandLine().getOut(), command.commandLine().getErr());
  }

  int run(PrintWriter out, PrintWriter err) throws IOException {
    if (!(seconds > 0) || megabytes <= 0) {
      throw new InputException(
          Place.of(megabytes <= 0 ? "--memory-limit" : "--time-limit"),
          "must be more than 0",
          "Leave it out for no limit.");
    }
    checkTargets();
    long started = System.nanoTime();
    PlanResult result = plan(started, err);
    if (result instanceof PlanResult.Solved solved) {
      save(solved.policy());
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    String text = describe(result, fields);
    fields.put("seconds", (System.nanoTime() - started) / 1_000_000 / 1000.0);
    out.println(json ? asJson(fields) : text);
    if (result instanceof PlanResult.GaveUp) {
      return Exit.GAVE_UP;
    }
    return result instanceof PlanResult.Solved ? Exit.DONE : Exit.NO;
  }

  private PlanResult plan(long started, PrintWriter err) {
    Problem problem;
    try {
      problem = goal.applyTo(files.read(err::println));
      if (history != null) {
        problem = problem.withHistory(TaskFiles.text(history), history.toString());
      }
    } catch (OutOfMemoryError full) {
      return new PlanResult.GaveUp(PlanResult.Limit.MEMORY, "the files do not fit in memory");
    }
    return new Planner()
        .withStrong(strong)
        .withShortest(shortest)
        .withTimeLimit(Duration.ofNanos((long) (seconds * 1e9) - (System.nanoTime() - started)))
        .withMemoryLimit((long) megabytes << 20)
        .withProgress(err::println)
        .plan(problem);
  }

  private void checkTargets() throws IOException {
    if (policyFile != null) {
      new FileKind("policy", Pattern.compile("\"format\"\\s*:\\s*\"kickabout-policy\""))
          .require(policyFile);
    }
    if (dotFile != null) {
      FileKind.startingWith("policy's graph", "digraph policy {\n  node [shape=box];\n")
          .require(dotFile);
    }
    if (policyFile != null && dotFile != null && resolved(policyFile).equals(resolved(dotFile))) {
      throw new InputException(
          Place.of(dotFile), "is named by both --policy and --dot", "Give each a file of its own.");
    }
  }

  private static File resolved(Path file) throws IOException {
    return file.toFile().getCanonicalFile();
  }

  private void save(Policy policy) {
    if (policyFile != null) {
      WholeFile.write(policyFile, policy.toJson());
    }
    if (dotFile != null) {
      WholeFile.write(dotFile, policy.toDot());
    }
  }

  /** Fills in the fields for programs, and returns the text for people. */
  private String describe(PlanResult result, Map<String, Object> fields) {
    if (result instanceof PlanResult.Solved solved) {
      Policy policy = solved.policy();
      fields.put("verdict", "solved");
      fields.put("rules", policy.size());
      fields.put("strong", policy.isStrong());
      String size = policy.size() + (policy.size() == 1 ? " rule" : " rules");
      String summary = "solved: a " + kind(policy.isStrong()) + " policy of " + size;
      return rules ? summary + "\n" + policy.toText().stripTrailing() : summary;
    }
    if (result instanceof PlanResult.GaveUp gaveUp) {
      String limit = gaveUp.limit().name().toLowerCase(Locale.ROOT);
      fields.put("verdict", "gave-up");
      fields.put("limit", limit);
      fields.put("reason", gaveUp.reason());
      return "gave-up: " + gaveUp.reason() + "\n  A larger --" + limit + "-limit may help.";
    }
    fields.put("verdict", "unsolvable");
    return "unsolvable: no " + kind(strong) + " policy exists";
  }

  private static String kind(boolean isStrong) {
    return isStrong ? "strong" : "strong-cyclic";
  }

  /** Starting {@link Output}'s object mapper takes longer than most searches. */
  private static String asJson(Map<String, Object> fields) throws IOException {
    StringWriter line = new StringWriter();
    try (JsonGenerator generator = new JsonFactory().createGenerator(line)) {
      generator.writeStartObject();
      for (Map.Entry<String, Object> field : fields.entrySet()) {
        generator.writeObjectField(field.getKey(), field.getValue());
      }
    }
    return line.toString();
  }
}
