package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.OptionSource;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Tunable;
import dev.kickabout.agent.behaviour.Valuation;
import dev.kickabout.agent.internal.analysis.SetPlayProgress;
import dev.kickabout.agent.internal.behaviours.BehaviourFamily;
import dev.kickabout.agent.internal.learned.Perceptron;
import dev.kickabout.agent.internal.options.Extensions;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.agent.internal.speech.TeamListener;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.PluginLoader;
import dev.kickabout.game.percept.Percept;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One player's instances of every behaviour and fluent, by name in any letter case. */
public final class BehaviourRegistry {
  private final List<BehaviourFamily> families;
  private final OptionFinder options;
  private final Map<String, Behaviour> behaviours = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Fluent> fluents = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Tunable> tunables = new ArrayList<>();

  /** For looking names up and reading fluents, where no set play is carried out. */
  public BehaviourRegistry(PluginLoader plugins, Consumer<String> faults) {
    this(plugins, new SetPlayProgress(List.of(), news -> {}), Optional.empty(), faults);
  }

  /** A class from the library replaces a built-in one of the same name. */
  public BehaviourRegistry(
      PluginLoader plugins,
      SetPlayProgress setPlays,
      Optional<Perceptron> learned,
      Consumer<String> faults) {
    List<OptionSource> sources = plugins.load(OptionSource.class);
    List<Valuation> valuations = plugins.load(Valuation.class);
    TeamListener listener = new TeamListener();
    options =
        new OptionFinder(
            listener,
            setPlays,
            new Extensions(
                sources.stream().map(source -> FaultBarrier.around(source, faults)).toList(),
                valuations.stream()
                    .map(valuation -> FaultBarrier.around(valuation, faults))
                    .toList(),
                learned));
    families = BuiltInFamilies.builtIn(listener, options);
    Stream.of(sources, valuations).forEach(tunables::addAll);
    for (BehaviourFamily family : families) {
      family.behaviours().forEach(behaviour -> behaviours.put(behaviour.name(), behaviour));
      family.fluents().forEach(fluent -> fluents.put(fluent.name(), fluent));
    }

    for (Behaviour behaviour : plugins.load(Behaviour.class)) {
      tunables.add(behaviour);
      behaviours.put(behaviour.name(), FaultBarrier.around(behaviour, faults));
    }
    for (Fluent fluent : plugins.load(Fluent.class)) {
      tunables.add(fluent);
      fluents.put(fluent.name(), FaultBarrier.around(fluent, faults));
    }
  }

  public OptionFinder options() {
    return options;
  }

  public void listen(Percept percept, WorldModel world) {
    for (BehaviourFamily family : families) {
      family.listen(percept, world);
    }
  }

  /** Those of the playbook's own classes. */
  Stream<Parameter> parameters() {
    return tunables.stream().flatMap(tunable -> tunable.parameters().stream());
  }

  /** The behaviour's own spelling of the name that an entry gives. */
  String behaviourNamed(Entry entry) {
    return behaviourNamed(entry.text(), entry.place());
  }

  String behaviourNamed(String name, Place place) {
    if (!behaviours.containsKey(name)) {
      throw InputException.unknown(place, "behaviour", name, behaviours.keySet());
    }
    return behaviour(name).name();
  }

  void requireFluent(String name, Place place) {
    if (!fluents.containsKey(name)) {
      throw InputException.unknown(place, "fluent", name, fluents.keySet());
    }
  }

  Behaviour behaviour(String name) {
    return Objects.requireNonNull(behaviours.get(name));
  }

  Fluent fluent(String name) {
    return Objects.requireNonNull(fluents.get(name));
  }
}
