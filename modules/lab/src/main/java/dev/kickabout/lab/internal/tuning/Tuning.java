package dev.kickabout.lab.internal.tuning;

import dev.kickabout.lab.internal.drill.Drill;
import dev.kickabout.lab.internal.trial.Entrant;
import dev.kickabout.lab.internal.trial.Kit;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Simulation;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * What a user asks {@code tune} for.
 *
 * @param against the pool of opponents, for scenes that have two teams
 * @param matches for each candidate in each generation
 * @param checks matches on unseen seeds at the end, for the result and for the original alike
 */
public record Tuning(
    String team,
    List<String> against,
    List<String> scenes,
    Genome.Grain grain,
    List<String> only,
    int population,
    int generations,
    int matches,
    int checks,
    double seconds,
    long seed) {
  public long size() {
    return (long) population * generations * matches + 2L * checks;
  }

  public Kit kit() {
    Kit kit =
        Kit.load(
            Stream.concat(Stream.of(team), against.stream()).toList(),
            scenes.stream().filter(scene -> !scene.equals(Drill.GENERATED)).toList());
    genome(kit);
    return kit;
  }

  Genome genome(Kit kit) {
    Scene scene = kit.scene(Drill.sceneFor(scenes.get(0), seed));
    int teamSize =
        new Simulation(scene, seed, OptionalDouble.empty()).seats().get(0).briefing().teamSize();
    return Genome.of(kit.playbook(Entrant.of(team)), only, grain, scene.body().name(), teamSize);
  }
}
