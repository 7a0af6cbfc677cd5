package dev.kickabout.planner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Warm times. Run by {@code dev/benchmarks/planning/micro.sh}, never as a test. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class PlannerBenchmark {
  /** Play Everywhere's task, and its goal G2. */
  @State(Scope.Benchmark)
  public static class Paper {
    @Param("../shared/planning/paper")
    public String folder;

    String domain;
    String problem;

    @Setup
    public void read() throws IOException {
      domain = Files.readString(Path.of(folder, "domain.pddl"));
      problem = Files.readString(Path.of(folder, "problem.pddl"));
    }
  }

  /** A formula with about so many subformulas, nested so that none repeats. */
  @State(Scope.Benchmark)
  public static class Tracked {
    @Param({"10", "100", "1000"})
    public int subformulas;

    TemporalGoal goal;
    Past past;
    long step;

    @Setup
    public void build() {
      List<String> wrappers = List.of("Y(%s)", "(%s) S a", "O(%s)", "(%s) & b", "!(%s)");
      String text = "a";
      for (int size = 1, i = 0; size < subformulas; i++) {
        String wrapper = wrappers.get(i % wrappers.size());
        text = wrapper.formatted(text);
        size += wrapper.startsWith("(") ? 2 : 1;
      }
      Domain domain = Tasks.domain("(:predicates (a) (b))");
      goal =
          OpenTask.ground(domain, Map.of(), Set.of(), Set.of("a", "b")).goal(Tasks.formula(text));
      past = goal.start();
    }
  }

  @Benchmark
  public PlanResult planG2FromText(Paper paper) {
    String goal =
        "O(isat_robot1_ballposition) & O(goalscored) & (ballsafe S isat_robot1_ballposition)";
    Problem problem = Problem.parse(Domain.parse(paper.domain, "domain"), paper.problem, "problem");
    return new Planner().plan(problem.withGoal(Tasks.formula(goal)));
  }

  @Benchmark
  public Past trackOneState(Tracked tracked) {
    tracked.past =
        tracked.goal.after(BitSet.valueOf(new long[] {tracked.step++ & 3}), tracked.past);
    return tracked.past;
  }
}
