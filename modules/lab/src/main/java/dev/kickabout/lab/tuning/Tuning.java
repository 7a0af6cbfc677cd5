package dev.kickabout.lab.tuning;

import dev.kickabout.lab.drill.Drill;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.JobInputs;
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

  public JobInputs inputs() {
    JobInputs inputs =
        JobInputs.load(
            Stream.concat(Stream.of(team), against.stream()).toList(),
            scenes.stream().filter(scene -> !scene.equals(Drill.GENERATED)).toList());
    genome(inputs);
    return inputs;
  }

  Genome genome(JobInputs inputs) {
    Scene scene = inputs.scene(Drill.sceneFor(scenes.get(0), seed));
    int teamSize =
        new Simulation(scene, seed, OptionalDouble.empty()).seats().get(0).briefing().teamSize();
    return Genome.of(inputs.playbook(Competitor.of(team)), only, grain, scene.body(), teamSize);
  }
}
