package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.internal.deduction.ExpectedMap;
import dev.kickabout.agent.internal.deduction.Hierarchy;
import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.agent.internal.learned.Perceptron;
import dev.kickabout.agent.internal.policy.LearnedPolicy;
import dev.kickabout.agent.internal.rules.ScopedRules;
import dev.kickabout.agent.parameter.ParameterSpec;
import dev.kickabout.agent.setplay.SetPlay;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.camera.PerceptorBinding;
import dev.kickabout.game.camera.WidthRange;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.PluginLoader;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.planner.Atom;
import dev.kickabout.planner.Domain;
import dev.kickabout.planner.OpenTask;
import dev.kickabout.rules.TeamSheet;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * All that a playbook says, checked and grounded. Players share it, and none changes it.
 *
 * @param start the state from which each level's goals are proved
 * @param learned the networks for options' values, by body
 */
public record LoadedPlaybook(
    Layers layers,
    PluginLoader plugins,
    Hierarchy hierarchy,
    List<Level> levels,
    String domainText,
    OpenTask task,
    BitSet start,
    Bindings bindings,
    ScopedRules scopedRules,
    JuryRules jury,
    ParameterValues parameterValues,
    Formations formations,
    Map<String, Perceptron> learned,
    List<SetPlay> setPlays,
    List<Pitch> pitches,
    Map<String, PerceptorBinding> perceptors,
    Map<String, WidthRange> widths,
    List<LearnedPolicy> policies) {

  private static final String DOMAIN = "domain.pddl";
  private static final String BINDINGS = "bindings.yaml";

  public LoadedPlaybook {
    if (!setPlays.isEmpty() && !jury.uses("setPlay")) {
      throw new InputException(
          Place.of(layers.top().name()),
          "the playbook has set plays, and no behaviour to carry them out",
          "Have it extend kickabout, or use setPlay in its jury.yaml as kickabout does.");
    }
  }

  public static LoadedPlaybook read(Layers layers) {
    PluginLoader plugins = new PluginLoader(layers.folders());
    BehaviourRegistry registry = new BehaviourRegistry(plugins, fault -> {});
    Hierarchy hierarchy = ConceptsFile.read(layers);
    List<Layer> sharing = sharingTheDomain(layers);
    TextFile file =
        sharing
            .get(0)
            .find(DOMAIN)
            .orElseThrow(
                () ->
                    new InputException(
                        Place.of(layers.top().name()),
                        "the playbook has no " + DOMAIN,
                        "Add one, or 'extends: kickabout'."));
    Domain domain = Domain.parse(file.text(), file.name());
    Bindings bindings =
        Bindings.read(
            layers.versions(BINDINGS),
            sharing.stream().flatMap(layer -> layer.yaml(BINDINGS).stream()).toList(),
            domain,
            file.name(),
            registry,
            hierarchy.ancestry().keySet());
    OpenTask task =
        OpenTask.ground(domain, Map.of(), bindings.facts(), bindings.fluents().keySet());
    Set<String> concepts = hierarchy.ancestry().keySet();
    Set<String> roles = bindings.roles().keySet();
    List<Level> levels = new LevelsFile(concepts, roles, task).read(layers);
    return new LoadedPlaybook(
        layers,
        plugins,
        hierarchy,
        levels,
        file.text(),
        task,
        state(bindings.start(), task),
        bindings,
        new GoalRules(bindings).added(RulesFile.read(layers, hierarchy), levels),
        new JuryRules(
            layers,
            bindings,
            levels.stream().map(Level::name).toList(),
            new Clause.Reader(registry, concepts, roles, bindings.places())),
        ParameterValues.read(layers, declared(registry), roles),
        IndexFile.formations(layers),
        NetworkFile.read(layers),
        IndexFile.setPlays(layers),
        IndexFile.pitches(layers),
        IndexFile.perceptors(layers, concepts),
        ConceptsFile.widths(layers),
        PoliciesFile.read(layers, roles));
  }

  /** The team, with the roles that its first formation gives each shirt. */
  public TeamSheet team(Briefing briefing) {
    Formation first = formations.at(GameState.FREE_PLAY, briefing);
    return TeamSheet.inLines(
        IntStream.rangeClosed(1, briefing.teamSize())
            .mapToObj(shirt -> first.of(briefing, shirt).line())
            .toList());
  }

  /** A team with a role for every line that a formation has, to check the words of rules by. */
  public TeamSheet anyTeam(int size) {
    List<String> lines =
        formations.choices().stream()
            .flatMap(choice -> choice.formation().places().stream())
            .map(Formation.Position::line)
            .distinct()
            .toList();
    Map<String, List<Integer>> roles = new TreeMap<>(TeamSheet.inLines(lines).roles());
    roles.replaceAll((role, shirts) -> List.of(1));
    return new TeamSheet(size, roles);
  }

  /** The parts of a goal that no team can promise. */
  public List<String> preferences(Goal goal) {
    return new GoalRules(bindings).preferences(goal);
  }

  public List<ExpectedMap> expectedMaps() {
    return levels.stream().map(Level::expected).toList();
  }

  /** The last layer that has a domain, and those that extend it. */
  private static List<Layer> sharingTheDomain(Layers layers) {
    List<Layer> all = layers.all();
    int first = all.size() - 1;
    while (first > 0 && all.get(first).find(DOMAIN).isEmpty()) {
      first--;
    }
    return all.subList(first, all.size());
  }

  private static BitSet state(List<Entry> atoms, OpenTask task) {
    BitSet state = new BitSet();
    for (Entry entry : atoms) {
      int bit = task.atoms().indexOf(Bindings.atom(entry));
      if (bit < 0) {
        throw InputException.unknown(
            entry.place(),
            "atom",
            Bindings.atom(entry).toString(),
            task.atoms().stream().map(Atom::toString).toList());
      }
      state.set(bit);
    }
    return state;
  }

  private static Map<String, ParameterSpec> declared(BehaviourRegistry registry) {
    Map<String, ParameterSpec> declared = new HashMap<>();
    registry
        .parameters()
        .forEach(
            own ->
                declared.put(
                    own.name(),
                    ParameterSpec.plain(own.name(), own.standard(), own.least(), own.most())));
    BuiltInParameters.ALL.forEach(spec -> declared.put(spec.key(), spec));
    return declared;
  }
}
