package dev.kickabout.match.review;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Player;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Measures the share of a match's time that goes into recording it. The clock is read round each
 * call into the recorder, since two whole runs differ by more than that share. See
 * dev/benchmarks/replay.
 */
final class RecordingCost implements Spectator {
  private final MatchRecorder matchRecorder;
  private long nanos;

  private RecordingCost(MatchRecorder matchRecorder) {
    this.matchRecorder = matchRecorder;
  }

  /** Takes a folder, then scenes; each is played for a minute to warm up, and then for two. */
  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments[0], "cost.kick");
    for (String scene : Arrays.asList(arguments).subList(1, arguments.length)) {
      measure(scene, 60, file);
      System.out.println(measure(scene, 120, file));
    }
  }

  private static String measure(String scene, double seconds, Path file) throws IOException {
    Match match =
        new Match(
            Scene.load(scene),
            Playbook.load("kickabout"),
            Playbook.load("paper"),
            1,
            OptionalDouble.of(seconds));
    RecordingCost cost = new RecordingCost(new MatchRecorder(file));
    long start = System.nanoTime();
    match.play(cost);
    cost.count(cost.matchRecorder::close);
    double all = System.nanoTime() - start;
    return String.format(
        Locale.ROOT,
        "%s: %.2f s, of which recording %.1f%%; %.1f MB",
        scene,
        all / 1e9,
        100 * cost.nanos / all,
        Files.size(file) / 1e6);
  }

  @Override
  public void begin(Match match, Optional<Pitch> pitch) {
    count(() -> matchRecorder.begin(match, pitch));
  }

  @Override
  public Player seat(Seat seat, long seed, Player player) {
    return timed(matchRecorder.seat(seat, seed, timed(player, -1)), 1);
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    count(() -> matchRecorder.cycle(truth, first));
  }

  private Player timed(Player player, int sign) {
    return (percept, sketch) -> {
      long start = System.nanoTime();
      Decision decision = player.step(percept, sketch);
      nanos += sign * (System.nanoTime() - start);
      return decision;
    };
  }

  private void count(Runnable work) {
    long start = System.nanoTime();
    work.run();
    nanos += System.nanoTime() - start;
  }
}
