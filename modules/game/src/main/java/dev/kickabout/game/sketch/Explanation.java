package dev.kickabout.game.sketch;

import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** One stage's account of one cycle. */
public sealed interface Explanation {
  /** The concept graph. */
  record Concepts(List<Concept> concepts, List<Relation> relations) implements Explanation {}

  /** A concept, with how many of it were seen and how many deduced. */
  record Concept(String name, int seen, int deduced) {}

  /** An edge of the concept graph: {@code name} is {@code is-a} or {@code is-part-of}. */
  record Relation(String from, String name, String to) {}

  /** How well each level fits, poorest level first. */
  record Levels(String chosen, List<Fit> fits) implements Explanation {}

  /** A level's delta and its limit, and why it was refused; {@code refusal} is empty if it fits. */
  record Fit(String level, double delta, double limit, String refusal) {}

  /** The goal's subformulas, the whole formula first and each one before its parts. */
  record Formula(List<Subformula> parts) implements Explanation {}

  /** A subformula and its present value; the whole formula has depth 0. */
  record Subformula(String text, int depth, boolean holds) {}

  /**
   * The policy in force, as a graph.
   *
   * @param nodes each one's action, or {@code goal}
   * @param current the index of the node that the player is at
   */
  record Policy(List<String> nodes, List<Outcome> edges, int current) implements Explanation {}

  /** An edge of a policy between two nodes' indices, labelled with what the outcome changes. */
  record Outcome(int from, int to, String label) {}

  /** What each behaviour proposed, and the point drawn from the pool if no act won. */
  record Jury(List<Vote> votes, Optional<FieldPoint> drawn) implements Explanation {}

  /**
   * One behaviour's proposal.
   *
   * @param kickDirection absent where the act that it proposes is not a kick
   * @param subsumedBy the behaviour that made the jury ignore it, or empty
   */
  record Vote(
      String behaviour,
      double locationDesire,
      List<FieldPoint> particles,
      double kickDesire,
      OptionalDouble kickDirection,
      String subsumedBy,
      boolean won) {}

  /** The whole decision in one plain sentence. */
  record Summary(String sentence) implements Explanation {}

  /** The playbook's words for the names in this player's goals and policies. */
  record Words(Map<String, String> words) implements Explanation {}

  /**
   * The best of what a player at the ball could do, and of what the rules refused it; the best
   * first.
   */
  record Options(List<Candidate> candidates) implements Explanation {}

  /**
   * One thing that it could do.
   *
   * @param receiver the shirt that a pass is for, or 0
   * @param value in goals
   * @param chance that it comes off
   * @param risk that it breaks a rule by going as intended
   * @param refusedBy the name of the rule that forbids it, or empty
   */
  record Candidate(
      String kind,
      int receiver,
      FieldPoint from,
      FieldPoint to,
      double value,
      double chance,
      double risk,
      String refusedBy,
      boolean chosen) {}
}
