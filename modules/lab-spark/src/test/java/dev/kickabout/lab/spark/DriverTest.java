package dev.kickabout.lab.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.JobArchive;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.JsonLines;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;

class DriverTest {
  @Test
  void sparkGivesTheResultsThatThreadsGive() throws InterruptedException {
    JobInputs inputs = JobInputs.load(List.of("paper"), List.of("cans"));
    List<Trial> trials =
        LongStream.range(1, 4)
            .mapToObj(
                seed ->
                    new Trial(
                        "run " + seed,
                        "cans",
                        Competitor.of("paper"),
                        Competitor.of("paper"),
                        seed,
                        0,
                        1))
            .toList();
    JsonLines lines = new JsonLines();
    List<String> onThreads = new ArrayList<>();
    LocalRunner.inSimulator(inputs, 1).run(trials, result -> onThreads.add(lines.write(result)));
    List<String> onSpark = new CopyOnWriteArrayList<>();
    try (JavaSparkContext spark =
        new JavaSparkContext(
            Driver.configuration().setMaster("local[2]").set("spark.driver.host", "127.0.0.1"))) {
      Driver driver = new Driver(spark, lines.write(JobArchive.of(inputs)), onSpark::add);
      for (Trial trial : trials) {
        driver.submit(lines.write(trial));
      }
      driver.finish();
    }
    assertThat(onSpark).hasSize(3).containsExactlyInAnyOrderElementsOf(onThreads);
  }
}
