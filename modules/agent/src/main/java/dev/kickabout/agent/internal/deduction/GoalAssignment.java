package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;

/** Which goal is scored in and which is defended. */
record GoalAssignment(Optional<Mouth> target, Optional<Mouth> own) {
  static GoalAssignment of(Pitch pitch) {
    return between(pitch.goalOf(Team.OURS), pitch.goalOf(Team.THEIRS));
  }

  /**
   * Of two goals that make a whole we defend the one nearer to the start; a lone goal faces the
   * start.
   *
   * @param elements nearest first to where the player started
   */
  static GoalAssignment of(List<Element> elements, FieldPoint start) {
    for (Element whole : elements) {
      if (!whole.parts().isEmpty()
          && whole.parts().stream().allMatch(part -> part.is(SemanticMap.GOAL))) {
        List<Element> goals = elements.stream().filter(whole.parts()::contains).toList();
        return between(goals.get(0).span(), goals.get(1).span());
      }
    }
    Optional<Mouth> lone =
        elements.stream()
            .filter(element -> element.is(SemanticMap.GOAL) && !element.parts().isEmpty())
            .findFirst()
            .map(goal -> Mouth.facing(goal.span(), start, false));
    return new GoalAssignment(lone, Optional.empty());
  }

  private static GoalAssignment between(Segment own, Segment target) {
    return new GoalAssignment(
        Optional.of(Mouth.facing(target, own.middle(), false)),
        Optional.of(Mouth.facing(own, target.middle(), false)));
  }
}
