package dev.kickabout.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.kickabout.cli.Declared.Value;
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
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Plans for a PDDL task. */
final class PlanCommand implements Callable<Integer> {
  private static final int COST_DECIMALS = 9;
  private static final String PLAN_HEAD = "; A plan by Kickabout\n";

  private final Declared declared = new Declared(CommandSpec.wrapWithoutInspection(this));
  private final TaskFiles files = new TaskFiles(declared);
  private final GoalOptions goal = new GoalOptions(declared);
  private final Value<Path> history =
      declared.option(
          "--history",
          "FILE",
          Path.class,
          "The states before the initial one, as 'follow' reads them.");
  private final Value<Boolean> strong =
      declared.flag("--strong", "Accept only a policy without cycles.");
  private final Value<Boolean> shortest =
      declared.flag(
          "--shortest",
          "Find the shortest policy, or with action costs the cheapest. For small tasks.");
  private final Value<Double> timeLimit =
      declared.option("--time-limit", "S", Double.class, "Give up after so many seconds.");
  private final Value<Integer> memoryLimit =
      declared.option(
          "--memory-limit",
          "MB",
          Integer.class,
          "Give up at so much memory (default: a quarter of the machine's).");
  private final Value<Path> policyFile =
      declared.option("--policy", "FILE", Path.class, "Save the policy as JSON.");
  private final Value<Path> dotFile =
      declared.option("--dot", "FILE", Path.class, "Save the policy's graph as DOT.");
  private final Value<Path> planFile =
      declared.option(
          "--plan",
          "FILE",
          Path.class,
          "Save the plan of a deterministic task in the IPC's format.");
  private final Value<Boolean> rules = declared.flag("--rules", "Print the policy's rules.");
  private final Value<Boolean> json =
      declared.flag("--json", "Print the result as JSON, and nothing else.");

  CommandSpec spec() {
    declared
        .command()
        .name("plan")
        .usageMessage()
        .description(
            "Find a policy for a FOND task, or prove that there is none.",
            "Exits with 0 if solved, 1 if unsolvable, and 3 if it gave up at a limit.")
        .sortOptions(false)
        .footer(
            "%nExample: kickabout plan examples/planning/domain.pddl examples/planning/problem.pddl"
                + " --goal 'scored & Y(ball-at_box)' --policy policy.json");
    return declared.command();
  }

  @Override
  public Integer call() throws IOException {
    PrintWriter out = declared.command().commandLine().getOut();
    double seconds = timeLimit.given().orElse(Double.POSITIVE_INFINITY);
    int megabytes = memoryLimit.given().orElse(Integer.MAX_VALUE);
    if (!(seconds > 0) || megabytes <= 0) {
      throw new InputException(
          Place.of(megabytes <= 0 ? "--memory-limit" : "--time-limit"),
          "must be more than 0",
          "Leave it out for no limit.");
    }
    checkTargets();
    long started = System.nanoTime();
    PlanResult result = plan(started, seconds, megabytes);
    if (result instanceof PlanResult.Solved solved) {
      save(solved);
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    String text = describe(result, fields);
    fields.put("seconds", (System.nanoTime() - started) / 1_000_000 / 1000.0);
    out.println(json.get() ? asJson(fields) : text);
    if (result instanceof PlanResult.GaveUp) {
      return Exit.GAVE_UP;
    }
    return result instanceof PlanResult.Solved ? Exit.DONE : Exit.NO;
  }

  private PlanResult plan(long started, double seconds, int megabytes) {
    PrintWriter err = declared.command().commandLine().getErr();
    Problem problem;
    try {
      problem = goal.applyTo(files.read(err::println));
      if (history.given().isPresent()) {
        problem = problem.withHistory(TaskFiles.text(history.get()), history.get().toString());
      }
    } catch (OutOfMemoryError full) {
      return new PlanResult.GaveUp(PlanResult.Limit.MEMORY, "the files do not fit in memory");
    }
    return new Planner()
        .withStrong(strong.get())
        .withShortest(shortest.get())
        .withTimeLimit(Duration.ofNanos((long) (seconds * 1e9) - (System.nanoTime() - started)))
        .withMemoryLimit((long) megabytes << 20)
        .withProgress(err::println)
        .plan(problem);
  }

  private void checkTargets() throws IOException {
    if (policyFile.given().isPresent()) {
      new FileKind("policy", Pattern.compile("\"format\"\\s*:\\s*\"kickabout-policy\""))
          .require(policyFile.get());
    }
    if (dotFile.given().isPresent()) {
      FileKind.startingWith("policy's graph", "digraph policy {\n  node [shape=box];\n")
          .require(dotFile.get());
    }
    if (planFile.given().isPresent()) {
      FileKind.startingWith("plan", PLAN_HEAD).require(planFile.get());
    }
    Map<File, String> options = new HashMap<>();
    for (Value<Path> target : List.of(policyFile, dotFile, planFile)) {
      String option = ((OptionSpec) target.argument()).longestName();
      String other =
          target.given().isPresent()
              ? options.put(target.get().toFile().getCanonicalFile(), option)
              : null;
      if (other != null) {
        throw new InputException(
            Place.of(target.get()),
            "is named by both " + other + " and " + option,
            "Give each a file of its own.");
      }
    }
  }

  private void save(PlanResult.Solved solved) {
    Policy policy = solved.policy();
    if (planFile.given().isPresent()) {
      StringBuilder text = new StringBuilder(PLAN_HEAD);
      solved
          .plan()
          .orElseThrow(
              () ->
                  new InputException(
                      Place.of("--plan"),
                      "the policy branches on outcomes, so it is no plan",
                      "Save it with --policy."))
          .forEach(action -> text.append(action).append('\n'));
      solved
          .cost()
          .ifPresent(
              cost -> text.append("; cost = ").append(plain(cost).toPlainString()).append('\n'));
      WholeFile.write(planFile.get(), text.toString());
    }
    if (policyFile.given().isPresent()) {
      WholeFile.write(policyFile.get(), policy.toJson());
    }
    if (dotFile.given().isPresent()) {
      WholeFile.write(dotFile.get(), policy.toDot());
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
      if (solved.plan().isPresent()) {
        fields.put("length", solved.plan().get().size());
      }
      if (solved.cost().isPresent()) {
        BigDecimal cost = plain(solved.cost().getAsDouble());
        fields.put("cost", cost);
        summary +=
            ", which costs " + (solved.plan().isPresent() ? "" : "at most ") + cost.toPlainString();
      }
      return rules.get() ? summary + "\n" + policy.toText().stripTrailing() : summary;
    }
    if (result instanceof PlanResult.GaveUp gaveUp) {
      String limit = gaveUp.limit().name().toLowerCase(Locale.ROOT);
      fields.put("verdict", "gave-up");
      fields.put("limit", limit);
      fields.put("reason", gaveUp.reason());
      return "gave-up: " + gaveUp.reason() + "\n  A larger --" + limit + "-limit may help.";
    }
    fields.put("verdict", "unsolvable");
    return "unsolvable: no " + kind(strong.get()) + " policy exists";
  }

  /** Without the noise of summed fractions, and a whole number without its point. */
  private static BigDecimal plain(double cost) {
    BigDecimal rounded =
        BigDecimal.valueOf(cost)
            .setScale(COST_DECIMALS, RoundingMode.HALF_EVEN)
            .stripTrailingZeros();
    return rounded.setScale(Math.max(0, rounded.scale()));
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
