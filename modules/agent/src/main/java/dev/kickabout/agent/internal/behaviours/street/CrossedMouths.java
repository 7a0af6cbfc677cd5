package dev.kickabout.agent.internal.behaviours.street;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.context.MouthCrossing;
import dev.kickabout.agent.semantics.Mouth;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which goals and gates the ball has gone through in this episode. */
final class CrossedMouths {
  private static final String TARGET = "";

  private final Map<String, MouthCrossing> crossings = new HashMap<>();
  private final Set<String> passed = new HashSet<>();
  private int episode;

  private int score = Integer.MAX_VALUE;

  CrossedMouths update(Situation situation) {
    if (situation.episode() != episode) {
      episode = situation.episode();
      passed.clear();
    }
    if (situation.game().ours() > score) {
      passed.add(TARGET);
    }
    score = situation.game().ours();
    // Where there is a referee, only the score says that a goal counts.
    if (situation.briefing().fixture().isEmpty()) {
      situation.map().targetGoal().ifPresent(goal -> watch(TARGET, goal, situation));
    }
    return this;
  }

  boolean scored() {
    return passed.contains(TARGET);
  }

  /**
   * A gate is watched for as long as it is asked about in every cycle, as a predicate's atoms are.
   */
  boolean passed(Situation situation, String gate) {
    situation
        .map()
        .named(gate)
        .ifPresent(element -> watch(gate, new Mouth(element.span(), true), situation));
    return passed.contains(gate);
  }

  private void watch(String name, Mouth mouth, Situation situation) {
    if (crossings.computeIfAbsent(name, first -> new MouthCrossing()).isMade(situation, mouth)) {
      passed.add(name);
    }
  }
}
