package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Spot;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Fluents that must all hold, each written as {@code [not] name [arguments]}. */
public record Clause(List<Literal> literals) {
  private record Literal(boolean wanted, String fluent, List<String> arguments) {}

  /** Reads clauses, and refuses words that mean nothing in this playbook. */
  record Reader(
      BehaviourRegistry registry,
      Collection<String> concepts,
      Collection<String> roles,
      Map<String, Spot> places) {
    Clause read(List<Entry> entries) {
      return new Clause(entries.stream().map(this::literal).toList());
    }

    private Literal literal(Entry entry) {
      List<String> words = List.of(entry.word().split("\\s+", -1));
      int name = words.size() > 1 && words.get(0).equals("not") ? 1 : 0;
      registry.requireFluent(words.get(name), entry.place());
      Fluent fluent = registry.fluent(words.get(name));
      List<String> arguments = words.subList(name + 1, words.size());
      arguments.forEach(word -> check(word, fluent, entry));
      return new Literal(name == 0, words.get(name), arguments);
    }

    private void check(String word, Fluent fluent, Entry entry) {
      switch (fluent.argument()) {
        case NONE ->
            throw entry.error(
                "the fluent '" + fluent.name() + "' takes no word, but is given '" + word + "'",
                "Remove it. For fluents that must all hold, write a list: [one, other].");
        case PLACE ->
            requireThing(
                places.get(word) == Spot.BALL ? Kinds.BALL : word.replaceFirst("\\d{1,4}$", ""),
                word,
                entry);
        case CONCEPT -> requireThing(word, word, entry);
        case ROLE -> require("role", word, roles, entry);
        case AIM ->
            require(
                "aim", word, Stream.of(Option.Aim.values()).map(Entry::wordFor).toList(), entry);
        case FREE -> {}
      }
    }

    private void requireThing(String concept, String word, Entry entry) {
      if (!concepts.contains(concept) && !concepts.contains(word) && !concept.equals(Kinds.BALL)) {
        throw entry.error(
            "unknown thing '" + word + "'",
            InputException.offer(concept, concepts)
                + " A new kind of thing goes in concepts.yaml.");
      }
    }

    private static void require(String what, String word, Collection<String> known, Entry entry) {
      if (!known.contains(word)) {
        throw InputException.unknown(entry.place(), what, word, known);
      }
    }
  }

  List<String> fluents() {
    return literals.stream().map(Literal::fluent).toList();
  }

  /** The fluent's name, if the clause says no more than that one holds. */
  Optional<String> onlyFluent() {
    return literals.size() == 1 && literals.get(0).wanted()
        ? Optional.of(literals.get(0).fluent())
        : Optional.empty();
  }

  /** Binds the clause to one player's fluents, which get {@code more} after their own arguments. */
  public Predicate<Situation> bind(BehaviourRegistry registry, List<String> more) {
    List<Predicate<Situation>> tests = new ArrayList<>();
    for (Literal literal : literals) {
      Fluent fluent = registry.fluent(literal.fluent());
      List<String> arguments = Stream.concat(literal.arguments().stream(), more.stream()).toList();
      tests.add(situation -> fluent.holds(situation, arguments) == literal.wanted());
    }
    return situation -> {
      for (Predicate<Situation> test : tests) {
        if (!test.test(situation)) {
          return false;
        }
      }
      return true;
    };
  }
}
