package dev.kickabout.planner.internal.policy;

import dev.kickabout.planner.internal.task.Bits;
import dev.kickabout.planner.internal.task.Circuit;
import java.util.ArrayList;
import java.util.List;

/** What a policy's files call its variables: an atom, {@code past3} or {@code gate7}. */
public final class VariableNames {
  static final String NOT = "not ";

  private final String[] names;

  public VariableNames(Circuit circuit) {
    names = new String[circuit.variables()];
    for (int i = 0; i < circuit.atoms().size(); i++) {
      names[i] = circuit.atoms().get(i).toString();
    }
    for (int i = 0; i < circuit.memories().size(); i++) {
      names[circuit.memories().get(i).variable()] = "past" + i;
    }
    for (int i = 0; i < circuit.gates().size(); i++) {
      names[circuit.gates().get(i).variable()] = "gate" + i;
    }
  }

  String of(int literal) {
    String name = names[Bits.variable(literal)];
    return Bits.isPositive(literal) ? name : NOT + name;
  }

  /** The positive literals come first. */
  public List<String> of(int[] literals) {
    List<String> positive = new ArrayList<>();
    List<String> negative = new ArrayList<>();
    for (int literal : literals) {
      (Bits.isPositive(literal) ? positive : negative).add(of(literal));
    }
    positive.addAll(negative);
    return positive;
  }
}
