package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Spot;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.planner.Atom;
import dev.kickabout.planner.Domain;
import dev.kickabout.planner.OpenTask;
import dev.kickabout.planner.Signature;
import dev.kickabout.rules.Glossary;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the PDDL domain's names stand for in the world.
 *
 * @param facts the atoms that are always true
 * @param start the observed atoms of the state from which {@code check} plans
 * @param options the aims of the options that an action stands for
 * @param roles each player takes the first whose clause holds, or else the last
 */
public record Bindings(
    Set<Atom> facts,
    List<Entry> start,
    Map<String, Clause> fluents,
    Map<String, List<String>> actions,
    Map<String, Set<Option.Aim>> options,
    Map<String, Clause> roles,
    Map<String, Spot> places,
    Glossary glossary) {
  private static final String ONLY_ROLE = "striker";

  /** Reads {@code bindings.yaml}, of those layers that share the domain. */
  static Bindings read(
      List<Entry> versions,
      List<Entry> ofThisDomain,
      Domain domain,
      String domainFile,
      BehaviourRegistry registry,
      Collection<String> concepts) {
    versions.forEach(
        file ->
            file.only(
                "facts", "start", "fluents", "actions", "options", "roles", "places", "words"));
    Map<String, Entry> whole = Layers.merged(versions);
    Map<String, Entry> stated =
        Optional.ofNullable(whole.get("roles")).map(Entry::map).orElse(Map.of());
    Map<String, Spot> places = places(ofThisDomain);
    Clause.Reader clauses =
        new Clause.Reader(
            registry, concepts, stated.isEmpty() ? Set.of(ONLY_ROLE) : stated.keySet(), places);
    Set<Atom> facts = new LinkedHashSet<>();
    for (Entry fact : whole.containsKey("facts") ? whole.get("facts").list() : List.<Entry>of()) {
      facts.add(fact(fact, domain));
    }
    Map<String, Clause> fluents = new LinkedHashMap<>();
    bound(versions, ofThisDomain, "fluents", domain.predicates())
        .forEach((name, entry) -> fluents.put(name, clauses.read(entry.list())));
    Map<String, List<String>> actions = new LinkedHashMap<>();
    bound(versions, ofThisDomain, "actions", domain.actions())
        .forEach(
            (name, entry) ->
                actions.put(name, entry.list().stream().map(registry::behaviourNamed).toList()));
    Set<String> known = new HashSet<>(fluents.keySet());
    facts.forEach(fact -> known.add(fact.name()));
    requireBound(domain.predicates(), known, domainFile, "fluent");
    requireBound(domain.actions(), actions.keySet(), domainFile, "action");
    Map<String, Clause> roles = new LinkedHashMap<>();
    stated.forEach((role, entry) -> roles.put(role, clauses.read(entry.list())));
    if (roles.isEmpty()) {
      roles.put(ONLY_ROLE, new Clause(List.of()));
    }
    return new Bindings(
        facts,
        whole.containsKey("start") ? whole.get("start").list() : List.of(),
        fluents,
        actions,
        options(ofThisDomain, domain),
        roles,
        places,
        glossary(ofThisDomain, domain));
  }

  private static Glossary glossary(List<Entry> ofThisDomain, Domain domain) {
    List<String> known =
        Stream.of(names(domain.predicates()), names(domain.actions()), domain.constants().keySet())
            .flatMap(Collection::stream)
            .toList();
    Map<String, String> words = new TreeMap<>();
    Layers.merged(Layers.sections(ofThisDomain, "words"))
        .forEach(
            (name, entry) -> {
              if (!known.contains(name)) {
                throw InputException.unknown(
                    entry.place(), "predicate, action or constant", name, known);
              }
              words.put(name, entry.text());
            });
    return new Glossary(words);
  }

  private static Map<String, Spot> places(List<Entry> ofThisDomain) {
    List<Entry> stated = Layers.sections(ofThisDomain, "places");
    Map<String, Spot> places = new HashMap<>();
    Layers.merged(
            stated.isEmpty()
                ? List.of(Entry.parse(TextFile.builtIn("agent/usual-places.yaml").orElseThrow()))
                : stated)
        .forEach((object, spot) -> places.put(object, spot.oneOf("place", Spot.class)));
    return Map.copyOf(places);
  }

  /** An action of another domain may mean anything, so these are never inherited across domains. */
  private static Map<String, Set<Option.Aim>> options(List<Entry> ofThisDomain, Domain domain) {
    Map<String, Set<Option.Aim>> options = new HashMap<>();
    bound(ofThisDomain, ofThisDomain, "options", domain.actions())
        .forEach(
            (action, entry) ->
                options.put(
                    action,
                    entry.list().stream()
                        .map(aim -> aim.oneOf("aim", Option.Aim.class))
                        .collect(Collectors.toUnmodifiableSet())));
    return options;
  }

  /** For each atom of the task, what reads it from one player's situation. */
  public List<Predicate<Situation>> readers(OpenTask task, BehaviourRegistry registry) {
    return task.atoms().stream()
        .map(
            atom ->
                Objects.requireNonNull(fluents.get(atom.name())).bind(registry, atom.arguments()))
        .toList();
  }

  /** An atom, with or without its brackets. */
  static Atom atom(Entry entry) {
    List<String> words = List.of(entry.word().replaceAll("[()]", " ").strip().split("\\s+", -1));
    return new Atom(words.get(0), words.subList(1, words.size()));
  }

  private static Atom fact(Entry entry, Domain domain) {
    Atom atom = atom(entry);
    Signature predicate =
        domain.predicates().stream()
            .filter(signature -> signature.name().equals(atom.name()))
            .findFirst()
            .orElseThrow(
                () ->
                    InputException.unknown(
                        entry.place(), "predicate", atom.name(), names(domain.predicates())));
    if (predicate.parameterTypes().size() != atom.arguments().size()) {
      throw entry.error(
          "'" + atom.name() + "' takes " + predicate.parameterTypes().size() + " arguments",
          "Write the fact as the domain declares it.");
    }
    atom.arguments().stream()
        .filter(object -> !domain.constants().containsKey(object))
        .forEach(
            object -> {
              throw InputException.unknown(
                  entry.place(), "constant", object, domain.constants().keySet());
            });
    return atom;
  }

  /** Bindings that were written for another domain count only where this one has the same name. */
  private static Map<String, Entry> bound(
      List<Entry> versions, List<Entry> ofThisDomain, String key, List<Signature> declared) {
    List<String> names = names(declared);
    Layers.merged(Layers.sections(ofThisDomain, key))
        .forEach(
            (name, entry) -> {
              if (!names.contains(name)) {
                throw InputException.unknown(
                    entry.place(), key.equals("fluents") ? "predicate" : "action", name, names);
              }
            });
    Map<String, Entry> entries = Layers.merged(Layers.sections(versions, key));
    entries.keySet().retainAll(names);
    entries.values().removeIf(entry -> entry.list().isEmpty());
    return entries;
  }

  private static void requireBound(
      List<Signature> declared, Set<String> bound, String domainFile, String what) {
    for (Signature signature : declared) {
      if (!bound.contains(signature.name())) {
        throw new InputException(
            new Place(domainFile, signature.line()),
            "nothing is bound to the " + what + " '" + signature.name() + "'",
            "Add it under '" + what + "s' in bindings.yaml.");
      }
    }
  }

  private static List<String> names(List<Signature> signatures) {
    return signatures.stream().map(Signature::name).toList();
  }
}
