import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.match.Match;
import dev.kickabout.simulator.Scene;
import java.util.Locale;

/**
 * Times whole stadium matches of each playbook against itself, with all 22 players thinking. The
 * first match of each includes the JVM's warming up.
 *
 * <pre>taskset -c 0 java -Xmx256m -XX:+UseSerialGC -cp "target/launch/current/*" \
 *     dev/benchmarks/teams/MatchSpeed.java 10 kickabout paper</pre>
 */
final class MatchSpeed {
  private MatchSpeed() {}

  public static void main(String[] arguments) {
    Scene stadium = Scene.load("stadium");
    int matches = Integer.parseInt(arguments[0]);
    System.out.println("team\tmatch\ttimes_real_time\theap_mb");
    for (int team = 1; team < arguments.length; team++) {
      Playbook playbook = Playbook.load(arguments[team]);
      for (int seed = 1; seed <= matches; seed++) {
        long start = System.nanoTime();
        double played = Match.of(stadium, playbook, seed).play().seconds();
        double speed = played * 1e9 / (System.nanoTime() - start);
        System.out.printf(Locale.ROOT, "%s\t%d\t%.0f\t%.1f%n", playbook.name(), seed, speed, heap());
      }
    }
  }

  private static double heap() {
    System.gc();
    return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
  }
}
