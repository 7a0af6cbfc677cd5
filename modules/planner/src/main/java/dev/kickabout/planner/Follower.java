package dev.kickabout.planner;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kickabout.planner.internal.policy.Json;
import dev.kickabout.planner.internal.policy.RuleTable;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Runs a policy step by step, and keeps the past that its goal needs. Not thread-safe. */
public final class Follower {
  private final RuleTable book;
  private final Map<Atom, Integer> bits = new HashMap<>();
  private @Nullable Json json;
  private BitSet past;
  private int lines;

  /** What a policy says in a state. */
  public sealed interface Advice {
    /** Take this action. */
    record Act(Atom action) implements Advice {}

    /** The goal holds. */
    record Done() implements Advice {}

    /** No rule fits. The state does not become part of the past. */
    record Uncovered() implements Advice {}
  }

  Follower(RuleTable book) {
    this.book = book;
    this.past = book.firstPast();
    book.circuit().atoms().forEach(atom -> bits.put(atom, bits.size()));
  }

  /** Takes the run's next state as all its true atoms; static and derived ones may be left out. */
  public Advice step(Collection<Atom> trueAtoms) {
    BitSet atoms = new BitSet();
    trueAtoms.stream().map(bits::get).filter(Objects::nonNull).forEach(atoms::set);
    long[] state = book.circuit().state(atoms, past);
    OptionalInt rule = book.ruleFor(state);
    if (rule.isEmpty()) {
      return new Advice.Uncovered();
    }
    past = book.circuit().pastAfter(state);
    return book.circuit().isGoal(state)
        ? new Advice.Done()
        : new Advice.Act(book.rules().get(rule.getAsInt()).action());
  }

  /** Starts a new run. */
  public void reset() {
    past = book.firstPast();
  }

  /** Answers one line of the protocol of {@code follow}; a bad line changes nothing. */
  public String answer(String line) {
    if (json == null) {
      json = new Json("input", "Send {\"state\": [\"(at a)\", ...]} or {\"reset\": true}.");
    }
    try {
      JsonNode request = json.parse(line, ++lines);
      if (request.path("reset").booleanValue()) {
        if (request.has("state")) {
          return json.object("error", "send 'reset' and 'state' on separate lines");
        }
        reset();
        return json.object("ready", true);
      }
      Advice advice = step(json.state(request));
      if (advice instanceof Advice.Act act) {
        return json.object("action", act.action().toString());
      }
      return advice instanceof Advice.Done
          ? json.object("done", true)
          : json.object("error", "the policy does not cover this state; plan again from it");
    } catch (PlannerInputException bad) {
      return json.object("error", "line " + lines + ": " + bad.reason() + ". " + bad.remedy());
    }
  }
}
