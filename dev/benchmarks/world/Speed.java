import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * Times the world model alone, on the percepts of a match. From the root, once it is built:
 *
 * <pre>java -XX:+UseSerialGC -cp 'target/launch/current/*' dev/benchmarks/world/Speed.java</pre>
 */
final class Speed implements Spectator {
  private static final List<Pitch> KNOWN = List.of(PitchFile.builtIn("spl"));
  private static final int WARM_UPS = 3;

  private final List<Tape> tapes = new ArrayList<>();

  private record Tape(Briefing briefing, List<Percept> percepts) {}

  public static void main(String[] arguments) {
    System.out.println("scene\tupdates\tmean_us\tp99_us\tworst_us");
    time("stadium", Scene.load("stadium"), 120);
    time("spl-match", Scene.load("spl-match"), 120);
    time("two-goals", Scene.load("two-goals"), 120);
    time("spl", Scene.load("spl"), 120);
    time("300 cans", crowded(), 20);
  }

  private static Scene crowded() {
    StringBuilder yaml = new StringBuilder("players:\n  - {team: ours, at: [0, 0]}\nobjects:\n");
    for (int can = 0; can < 300; can++) {
      yaml.append("  - {kind: can, at: [%s, %s]}\n".formatted(can % 20 - 9.5, can / 20 - 7.5));
    }
    return Scene.parse(new TextFile("crowded.yaml", yaml.toString()));
  }

  private static void time(String name, Scene scene, double seconds) {
    Playbook paper = Playbook.load("paper");
    Speed speed = new Speed();
    new Match(scene, paper, paper, 1, OptionalDouble.of(seconds)).play(speed);
    for (int round = 0; round < WARM_UPS; round++) {
      speed.replay();
    }
    double[] micros = speed.replay();
    Arrays.sort(micros);
    System.out.printf(
        Locale.ROOT,
        "%s\t%d\t%.0f\t%.0f\t%.0f%n",
        name,
        micros.length,
        Arrays.stream(micros).average().orElseThrow(),
        micros[micros.length * 99 / 100],
        micros[micros.length - 1]);
  }

  private double[] replay() {
    double[] micros = new double[tapes.stream().mapToInt(tape -> tape.percepts().size()).sum()];
    int count = 0;
    for (Tape tape : tapes) {
      WorldModel world = new WorldModel(tape.briefing(), KNOWN);
      for (Percept percept : tape.percepts()) {
        long start = System.nanoTime();
        world.update(percept, Sketch.NONE);
        micros[count++] = (System.nanoTime() - start) / 1e3;
      }
    }
    return micros;
  }

  @Override
  public Player seat(Seat seat, long seed, Player player) {
    Tape tape = new Tape(seat.briefing(), new ArrayList<>());
    tapes.add(tape);
    return (percept, sketch) -> {
      tape.percepts().add(percept);
      return player.step(percept, sketch);
    };
  }
}
