package dev.kickabout.agent.playbook;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Whether one of a level's goals has a policy from the playbook's starting state.
 *
 * @param rules the size of the policy; absent if there is none, or if the search gave up
 * @param preferences the parts of the goal that opponents have a say in, which no policy proves
 * @param stuckAt the true atoms of a state that play can reach, and that has no policy
 */
public record Proof(
    String level,
    String role,
    String goal,
    OptionalInt rules,
    boolean gaveUp,
    List<String> preferences,
    Optional<List<String>> stuckAt) {
  /** The goals of each level and role that has no policy for any of them. */
  public static List<Proof> withoutAlternative(List<Proof> proofs) {
    return proofs.stream()
        .filter(
            proof ->
                proofs.stream()
                    .noneMatch(
                        other ->
                            other.rules.isPresent()
                                && other.level.equals(proof.level)
                                && other.role.equals(proof.role)))
        .toList();
  }
}
