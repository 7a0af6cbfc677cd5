package dev.kickabout.lab.spark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/**
 * Reads an archive and then a trial a line, and prints each result as it comes. Each trial is a
 * Spark job of its own, so that its result can be stored at once; Spark plays it again if a worker
 * dies.
 */
public final class Driver {
  /** Jobs under way for each core of the cluster, so that none waits for the driver. */
  private static final int JOBS_A_CORE = 2;

  private final JavaSparkContext spark;
  private final Broadcast<BroadcastInputs> shipment;
  private final Consumer<String> results;
  private final ExecutorService waiting = Executors.newCachedThreadPool();
  private final Semaphore room = new Semaphore(0);
  private int slots;

  Driver(JavaSparkContext spark, String archive, Consumer<String> results) {
    this.spark = spark;
    this.shipment = spark.broadcast(new BroadcastInputs(archive));
    this.results = results;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    BufferedReader input =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintWriter output = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    String archive = input.readLine();
    try (JavaSparkContext spark = new JavaSparkContext(configuration())) {
      Driver driver = new Driver(spark, archive, output::println);
      for (String trial = input.readLine(); trial != null; trial = input.readLine()) {
        driver.submit(trial);
      }
      driver.finish();
    }
  }

  /**
   * Unless the user's Spark settings say otherwise, it is quiet, opens no web page, and has the
   * garbage collector that costs a match least.
   */
  static SparkConf configuration() {
    return new SparkConf()
        .setAppName("Kickabout")
        .setIfMissing("spark.ui.enabled", "false")
        .setIfMissing("spark.executor.extraJavaOptions", "-XX:+UseParallelGC -Xmn128m")
        .setIfMissing("spark.log.level", "ERROR");
  }

  void submit(String trial) throws InterruptedException {
    do {
      int wanted = Math.max(slots, JOBS_A_CORE * spark.defaultParallelism());
      room.release(wanted - slots);
      slots = wanted;
    } while (!room.tryAcquire(1, TimeUnit.SECONDS));
    waiting.execute(() -> play(trial));
  }

  private void play(String trial) {
    Broadcast<BroadcastInputs> shipped = shipment;
    try {
      spark
          .parallelize(List.of(trial), 1)
          .map(line -> shipped.value().play(line, Path.of(SparkFiles.getRootDirectory())))
          .collect()
          .forEach(results);
      room.release();
    } catch (Exception clusterFailure) {
      // No result is given, so that the match is played again when the job is resumed.
      System.err.println(
          String.valueOf(clusterFailure.getMessage()).lines().findFirst().orElse(""));
      System.exit(1);
    }
  }

  void finish() throws InterruptedException {
    waiting.shutdown();
    waiting.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
  }
}
