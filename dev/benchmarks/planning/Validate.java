import dev.kickabout.planner.Domain;
import dev.kickabout.planner.Formula;
import dev.kickabout.planner.PlanResult;
import dev.kickabout.planner.Planner;
import dev.kickabout.planner.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Plans each problem of an index, and validates each policy on up to so many states.
 *
 * <pre>java -cp 'target/launch/current/*' dev/benchmarks/planning/Validate.java INDEX 20000</pre>
 */
final class Validate {
  private Validate() {}

  public static void main(String[] arguments) throws IOException {
    Path index = Path.of(arguments[0]);
    int states = Integer.parseInt(arguments[1]);
    List<String> rows = Files.readAllLines(index);
    boolean temporal = rows.get(0).contains("formula");
    for (String line : rows.subList(1, rows.size())) {
      String[] row = line.split("\t");
      Domain domain = Domain.parse(Files.readString(index.resolveSibling(row[0])), row[0]);
      Problem problem = Problem.parse(domain, Files.readString(index.resolveSibling(row[1])), row[1]);
      if (temporal) {
        String map = row[3].equals("-") ? "" : Files.readString(index.resolveSibling(row[3]));
        problem = problem.withGoal(Formula.parse(row[2], row[1], 0).mapped(map, row[3]));
      }
      PlanResult result = new Planner().withTimeLimit(Duration.ofMinutes(1)).plan(problem);
      Object verdict =
          result instanceof PlanResult.Solved solved ? problem.validate(solved.policy(), states) : result;
      System.out.println(row[1] + "\t" + verdict);
    }
  }
}
