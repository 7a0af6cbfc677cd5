package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Tunable;
import dev.kickabout.agent.internal.repertoire.Repertoire;
import dev.kickabout.agent.internal.repertoire.Repertoires;
import dev.kickabout.agent.internal.team.search.Extensions;
import dev.kickabout.agent.internal.team.search.OptionFinder;
import dev.kickabout.agent.internal.team.speech.Ear;
import dev.kickabout.agent.option.OptionSource;
import dev.kickabout.agent.option.Valuation;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.percept.Percept;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One player's instances of every behaviour and fluent, by name in any letter case. */
public final class Talents {
  private final List<Repertoire> repertoires;
  private final OptionFinder options;
  private final Map<String, Behaviour> behaviours = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Fluent> fluents = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Tunable> tunables = new ArrayList<>();

  /** A class from the library replaces a built-in one of the same name. */
  public Talents(Library library, Consumer<String> faults) {
    List<OptionSource> sources = library.load(OptionSource.class);
    List<Valuation> valuations = library.load(Valuation.class);
    Ear ear = new Ear();
    options =
        new OptionFinder(
            ear,
            new Extensions(
                sources.stream().map(source -> Guard.around(source, faults)).toList(),
                valuations.stream().map(valuation -> Guard.around(valuation, faults)).toList()));
    repertoires = Repertoires.builtIn(ear, options);
    Stream.of(repertoires, sources, valuations).forEach(tunables::addAll);
    for (Repertoire repertoire : repertoires) {
      repertoire.behaviours().forEach(behaviour -> behaviours.put(behaviour.name(), behaviour));
      repertoire.fluents().forEach(fluent -> fluents.put(fluent.name(), fluent));
    }
    tunables.addAll(behaviours.values());
    tunables.addAll(fluents.values());
    for (Behaviour behaviour : library.load(Behaviour.class)) {
      tunables.add(behaviour);
      behaviours.put(behaviour.name(), Guard.around(behaviour, faults));
    }
    for (Fluent fluent : library.load(Fluent.class)) {
      tunables.add(fluent);
      fluents.put(fluent.name(), Guard.around(fluent, faults));
    }
  }

  public OptionFinder options() {
    return options;
  }

  public void listen(Percept percept, WorldModel world) {
    for (Repertoire repertoire : repertoires) {
      repertoire.listen(percept, world);
    }
  }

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
