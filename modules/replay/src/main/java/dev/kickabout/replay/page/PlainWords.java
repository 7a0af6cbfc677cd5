package dev.kickabout.replay.page;

import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.rules.Glossary;
import java.util.HashMap;
import java.util.Map;

/**
 * Puts one player's goals and policies into its playbook's words. The same few come in every cycle.
 */
final class PlainWords {
  private final Map<String, String> formulas = new HashMap<>();
  private final Map<String, String> atoms = new HashMap<>();
  private Glossary glossary = Glossary.NONE;

  /** A player's words never change. */
  void use(Explanation.Words words) {
    glossary = new Glossary(words.words());
  }

  String formula(String text) {
    return formulas.computeIfAbsent(text, glossary::formula);
  }

  String atoms(String text) {
    return atoms.computeIfAbsent(text, glossary::atoms);
  }

  Explanation.Policy policy(Explanation.Policy policy) {
    return new Explanation.Policy(
        policy.nodes().stream().map(this::atoms).toList(),
        policy.edges().stream()
            .map(edge -> new Explanation.Outcome(edge.from(), edge.to(), atoms(edge.label())))
            .toList(),
        policy.current());
  }
}
