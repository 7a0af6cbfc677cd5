package dev.kickabout.lab.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.lab.internal.trial.Entrant;
import dev.kickabout.lab.internal.trial.Kit;
import dev.kickabout.lab.internal.trial.Lines;
import dev.kickabout.lab.internal.trial.Parcel;
import dev.kickabout.lab.internal.trial.Threads;
import dev.kickabout.lab.internal.trial.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;

class DriverTest {
  @Test
  void sparkGivesTheResultsThatThreadsGive() throws InterruptedException {
    Kit kit = Kit.load(List.of("paper"), List.of("cans"));
    List<Trial> trials =
        LongStream.range(1, 4)
            .mapToObj(
                seed ->
                    new Trial(
                        "run " + seed,
                        "cans",
                        Entrant.of("paper"),
                        Entrant.of("paper"),
                        seed,
                        0,
                        1))
            .toList();
    Lines lines = new Lines();
    List<String> onThreads = new ArrayList<>();
    Threads.inSimulator(kit, 1).run(trials, result -> onThreads.add(lines.write(result)));
    List<String> onSpark = new CopyOnWriteArrayList<>();
    try (JavaSparkContext spark =
        new JavaSparkContext(
            Driver.configuration().setMaster("local[2]").set("spark.driver.host", "127.0.0.1"))) {
      Driver driver = new Driver(spark, lines.write(Parcel.of(kit)), onSpark::add);
      for (Trial trial : trials) {
        driver.submit(lines.write(trial));
      }
      driver.finish();
    }
    assertThat(onSpark).hasSize(3).containsExactlyInAnyOrderElementsOf(onThreads);
  }
}
