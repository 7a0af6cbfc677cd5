import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.match.Match;
import dev.kickabout.match.Outcome;
import dev.kickabout.match.Spectator;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/**
 * Plays today's player against that of another checkout, in today's simulator, each seed from both
 * sides, and times both. Run {@code ./kickabout} in the other checkout once, so that it is built.
 * {@code -Dteam=P} gives today's player another playbook.
 *
 * <pre>java -cp "target/launch/current/*" dev/benchmarks/teams/AgainstRelease.java \
 *     CHECKOUT stadium 9001 200 [SECONDS]</pre>
 */
final class AgainstRelease {
  private final Playbook today = Playbook.load(System.getProperty("team", "kickabout"));
  private final Object release;
  private final LongAdder[] nanoseconds = {new LongAdder(), new LongAdder()};
  private final LongAdder decisions = new LongAdder();

  AgainstRelease(Path checkout) throws IOException, ReflectiveOperationException {
    List<URL> jars = new ArrayList<>();
    try (var found =
        Files.newDirectoryStream(checkout.resolve("target/launch/current"), "kickabout-{agent,planner}-*.jar")) {
      for (Path jar : found) {
        jars.add(jar.toUri().toURL());
      }
    }
    release =
        new OwnMind(jars)
            .loadClass(Playbook.class.getName())
            .getMethod("load", String.class)
            .invoke(null, checkout.resolve("playbooks/kickabout").toString());
  }

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    AgainstRelease duel = new AgainstRelease(Path.of(arguments[0]));
    Scene scene = Scene.load(arguments[1]);
    long seed = Long.parseLong(arguments[2]);
    OptionalDouble seconds = Arrays.stream(arguments).skip(4).mapToDouble(Double::parseDouble).findAny();
    int[] leads =
        IntStream.range(0, Integer.parseInt(arguments[3]))
            .parallel()
            .map(match -> duel.lead(scene, seed + match / 2, seconds, Team.values()[match % 2]))
            .toArray();
    double mean = Arrays.stream(leads).average().orElseThrow();
    double squares = Arrays.stream(leads).mapToDouble(lead -> (lead - mean) * (lead - mean)).sum();
    double error = 1.96 * Math.sqrt(squares / (leads.length - 1) / leads.length);
    System.out.printf(
        "won %d, drew %d, lost %d; %+.2f goals a match (%+.2f to %+.2f); %.3f ms a decision against %.3f%n",
        Arrays.stream(leads).filter(lead -> lead > 0).count(),
        Arrays.stream(leads).filter(lead -> lead == 0).count(),
        Arrays.stream(leads).filter(lead -> lead < 0).count(),
        mean,
        mean - error,
        mean + error,
        duel.nanoseconds[0].sum() / 1e6 / (duel.decisions.sum() / 2.0),
        duel.nanoseconds[1].sum() / 1e6 / (duel.decisions.sum() / 2.0));
  }

  private int lead(Scene scene, long seed, OptionalDouble seconds, Team side) {
    Spectator swap =
        new Spectator() {
          @Override
          public Player seat(Seat seat, long own, Player player) {
            boolean isToday = seat.team() == side;
            Player playing = isToday ? player : released(seat.briefing(), own);
            return (percept, sketch) -> timed(playing, percept, nanoseconds[isToday ? 0 : 1]);
          }
        };
    Outcome outcome = new Match(scene, today, today, seed, seconds).play(swap);
    return (side == Team.OURS ? 1 : -1) * (outcome.ours() - outcome.theirs());
  }

  private Decision timed(Player player, Percept percept, LongAdder total) {
    long start = System.nanoTime();
    Decision decision = player.step(percept, Sketch.NONE);
    total.add(System.nanoTime() - start);
    decisions.increment();
    return decision;
  }

  Player released(Briefing briefing, long seed) {
    try {
      return (Player) release.getClass().getMethod("player", Briefing.class, long.class).invoke(release, briefing, seed);
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }

  /** Takes the agent and the planner from its own jars, and shares the words of the game. */
  private static final class OwnMind extends URLClassLoader {
    OwnMind(List<URL> jars) {
      super(jars.toArray(URL[]::new), Player.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.matches("dev[.]kickabout[.](agent|planner)[.].*")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }
  }
}
