import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Player;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Measures how soon the level follows a change, and what the cycle with the change costs.
 *
 * <pre>java -XX:+UseSerialGC -cp 'target/launch/current/*' dev/benchmarks/world/Levels.java</pre>
 */
final class Levels {
  private static final int SEEDS = 20;
  private static final double CHANGE_AT = 25;
  private static final FieldPoint CHANGED_SPOT = new FieldPoint(3, 0.7);

  private Levels() {}

  public static void main(String[] arguments) {
    List<Double> milliseconds = new ArrayList<>();
    follow("from", "one-goal", new ArrayList<>());
    for (String change : List.of("from", "until")) {
      List<Double> lags =
          follow(change, change.equals("from") ? "one-goal" : "ball", milliseconds);
      print(
          "a can %s: the level followed in %d of %d runs, after %.1f s at the median and %.1f s at most",
          change.equals("from") ? "put down" : "taken away",
          lags.size(),
          SEEDS,
          quantile(lags, 0.5),
          quantile(lags, 1));
    }
    print(
        "%d cycles with a change of level: %.2f ms at the median, %.2f ms at the 99th percentile",
        milliseconds.size(), quantile(milliseconds, 0.5), quantile(milliseconds, 0.99));
  }

  /** For each run that came to the level, the seconds from the change's coming into view. */
  private static List<Double> follow(String change, String level, List<Double> milliseconds) {
    String yaml =
        "players: [{team: ours, at: [-1.5, 0], scatter: 1, facing: any}]\nobjects: [{kind: ball, at: [0, 0], scatter: 1}, {kind: can, at: [3, -0.7]}, {kind: can, at: [3, 0.7], "
            + change
            + ": "
            + CHANGE_AT
            + "}]";
    Playbook playbook = Playbook.load("kickabout");
    List<Double> lags = new ArrayList<>();
    for (int seed = 1; seed <= SEEDS; seed++) {
      Stopwatch watch = new Stopwatch(milliseconds);
      Match.of(Scene.parse(new TextFile("change.yaml", yaml)), playbook, seed)
          .play(watch)
          .levels()
          .stream()
          .filter(step -> step.time() > CHANGE_AT && step.level().equals(level))
          .findFirst()
          .ifPresent(step -> lags.add(step.time() - watch.inViewAt));
    }
    return lags;
  }

  private static final class Stopwatch implements Spectator {
    private final List<Double> milliseconds;
    private Optional<Look> look = Optional.empty();
    private double inViewAt = Double.POSITIVE_INFINITY;

    Stopwatch(List<Double> milliseconds) {
      this.milliseconds = milliseconds;
    }

    @Override
    public Player seat(Seat seat, long seed, Player player) {
      return (percept, sketch) -> {
        look = percept.look();
        long start = System.nanoTime();
        Decision decision = player.step(percept, sketch);
        long end = System.nanoTime();
        if (decision.news().stream().anyMatch(phrase -> phrase.startsWith("level "))) {
          milliseconds.add((end - start) / 1e6);
        }
        return decision;
      };
    }

    @Override
    public void cycle(Truth truth, Decision first) {
      RobotPoint spot = truth.players().get(0).pose().toRobot(CHANGED_SPOT);
      if (truth.time() >= CHANGE_AT
          && look.filter(picture -> picture.view().covers(Kinds.CAN, spot, 0)).isPresent()) {
        inViewAt = Math.min(inViewAt, truth.time());
      }
    }
  }

  private static double quantile(List<Double> values, double share) {
    return values.stream().sorted().toList().get((int) Math.ceil(share * values.size()) - 1);
  }

  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
