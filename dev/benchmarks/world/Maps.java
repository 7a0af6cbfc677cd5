import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.simulator.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Names the generated scenes in which the map was ever wrong, if only for a moment. From the root,
 * once it is built, with the first seed, the last seed and the noise:
 *
 * <pre>java -cp 'target/launch/current/*' dev/benchmarks/world/Maps.java 5001 5200 1</pre>
 */
final class Maps implements Spectator {
  private final Set<String> faults = new TreeSet<>();
  private final Set<Truth.TrueThing> everThere = new HashSet<>();
  private boolean onPitch;
  private List<Integer> believed = List.of();

  public static void main(String[] arguments) {
    Playbook team = Playbook.load("kickabout");
    Map<String, List<Integer>> seedsByFault = new TreeMap<>();
    for (int seed = Integer.parseInt(arguments[0]); seed <= Integer.parseInt(arguments[1]); seed++) {
      Scene scene = Scene.load("generated:" + seed + ":" + arguments[2]);
      Maps maps = new Maps();
      Match.of(scene, team, seed).play(maps);
      for (String fault : maps.faults) {
        seedsByFault.computeIfAbsent(fault, key -> new ArrayList<>()).add(seed);
      }
    }
    seedsByFault.forEach((fault, seeds) -> System.out.println(seeds.size() + " " + fault + seeds));
  }

  @Override
  public void begin(Match match, Optional<Pitch> pitch) {
    onPitch = pitch.isPresent();
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    Belief belief = first.belief();
    everThere.addAll(truth.things());
    List<Integer> now = belief.things().stream().map(Thing::id).toList();
    for (Thing thing : belief.things()) {
      if (belief.things().stream().filter(other -> other.kind().equals(thing.kind())).count()
          > everThere.stream().filter(other -> other.kind().equals(thing.kind())).count()) {
        faults.add("believed a false or doubled thing ");
      }
    }
    if (!onPitch && everThere.size() == truth.things().size() && !now.containsAll(believed)) {
      faults.add("dropped a thing while none was taken ");
    }
    if (!onPitch && belief.pitch().isPresent()) {
      faults.add("recognised a false pitch ");
    }
    believed = now;
  }
}
