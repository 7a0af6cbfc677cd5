package dev.kickabout.lab.trial;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.match.Match;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.simulator.Scene;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A job's playbooks and scenes, read once, so that an edit in mid-job changes nothing. */
public final class JobInputs {
  private final Map<String, Playbook> playbooks = new LinkedHashMap<>();
  private final Map<String, Scene> scenes = new LinkedHashMap<>();

  /** Loads what users' names stand for, from where {@code location} says that each lies. */
  JobInputs(
      Collection<String> playbookNames,
      Collection<String> sceneNames,
      UnaryOperator<String> location) {
    playbookNames.forEach(
        name -> playbooks.computeIfAbsent(name, first -> Playbook.load(location.apply(name))));
    sceneNames.forEach(
        name -> scenes.computeIfAbsent(name, first -> Scene.load(location.apply(name))));
  }

  public static JobInputs load(Collection<String> playbooks, Collection<String> scenes) {
    return new JobInputs(playbooks, scenes, UnaryOperator.identity());
  }

  Map<String, Playbook> playbooks() {
    return playbooks;
  }

  Set<String> sceneNames() {
    return scenes.keySet();
  }

  public Playbook playbook(Competitor entrant) {
    Playbook playbook =
        Objects.requireNonNull(playbooks.get(entrant.playbook()))
            .told(Rulebook.ofOptions(entrant.rules()));
    return entrant.parameters().isEmpty()
        ? playbook
        : playbook.extendedBy(
            new PlaybookFiles(
                playbook.name() + "-tuned", Map.of("parameters.yaml", entrant.parameters())));
  }

  /** Refuses rules that do not fit a scene, before any match is played. */
  public void check(String scene, Competitor home, Competitor away) {
    new Match(scene(scene), playbook(home), playbook(away), 1, OptionalDouble.empty()).checked();
  }

  /** Generated scenes, of which there is one for each seed, are made when they are asked for. */
  public Scene scene(String name) {
    return Optional.ofNullable(scenes.get(name)).orElseGet(() -> Scene.load(name));
  }
}
