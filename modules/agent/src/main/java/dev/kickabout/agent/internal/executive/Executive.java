package dev.kickabout.agent.internal.executive;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.context.DecisionContext;
import dev.kickabout.agent.internal.context.EpisodeMark;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.planner.Past;
import dev.kickabout.planner.Policy;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Follows the policy from observed state to observed state, and plans again where it has none. */
public final class Executive {

  private final List<Predicate<Situation>> fluents;
  private final TaskChoice choice;
  private final Listener listener;
  private final Episode episode = new Episode();
  private final Map<Goal, Policies> policies = new IdentityHashMap<>();
  private TaskDecision last = TaskDecision.NONE;
  private PlayMode mode = PlayMode.PLAY_ON;
  private EpisodeMark mark = EpisodeMark.FIRST;

  /** Hears of each change of mind. */
  public interface Listener {
    void news(String phrase);

    /** A part of the goal that had to hold throughout has failed. */
    default void broken(Goal goal, String part) {}

    void planned(Goal goal, List<BitSet> history, BitSet state, Policy policy);
  }

  /**
   * Reads the state's bits from {@code fluents}, which are in the order of the task's atoms.
   *
   * @param aims the options that each action stands for, if any
   */
  public Executive(
      List<Predicate<Situation>> fluents, Map<String, Set<Option.Aim>> aims, Listener listener) {
    this.fluents = fluents;
    this.choice = new TaskChoice(aims);
    this.listener = listener;
  }

  public EpisodeMark episode() {
    return mark;
  }

  public TaskDecision advance(List<Goal> goals, DecisionContext situation, Sketch sketch) {
    BitSet state = observe(situation);
    TaskDecision decided = choose(goals, state, situation, sketch);
    if (!goals.isEmpty() && decided.goal().isEmpty() && !episode.history().isEmpty()) {
      Goal first = goals.get(0);
      first.compiled().parts(state, episode.pastOf(first)).stream()
          .filter(Goal::isBroken)
          .forEach(part -> listener.broken(first, part.text()));
      if (last.goal().isPresent()) {
        listener.news("goal violated beyond repair; a new episode begins");
      }
      // At once, so that no cycle is left to behaviours that no policy governs.
      beginEpisode(situation);
      Situation anew = situation.withTask(situation.task(), mark);
      decided = choose(goals, observe(anew), anew, sketch);
    }
    if (decided.met()) {
      mark = new EpisodeMark(mark.number(), mark.beganAt(), situation.time());
      if (!last.met()) {
        listener.news("goal met");
      }
    }
    boolean restarted =
        situation.game().mode() != mode && situation.game().mode() != PlayMode.PLAY_ON;
    if (decided.met() || restarted || episode.isFull()) {
      beginEpisode(situation);
    }
    mode = situation.game().mode();
    last = decided;
    return decided;
  }

  private BitSet observe(Situation situation) {
    BitSet state = new BitSet(fluents.size());
    for (int bit = 0; bit < fluents.size(); bit++) {
      state.set(bit, fluents.get(bit).test(situation));
    }
    episode.observe(state);
    return state;
  }

  private void beginEpisode(Situation situation) {
    episode.beginNext();
    mark = new EpisodeMark(mark.number() + 1, situation.time(), mark.goalMetAt());
  }

  private TaskDecision choose(List<Goal> goals, BitSet state, Situation situation, Sketch sketch) {
    for (Goal goal : goals) {
      Past past = episode.pastOf(goal);
      if (goal.compiled().holds(state, past)) {
        GoalExplanation.explain(goal, state, past, Optional.empty(), sketch);
        return new TaskDecision(Optional.of(goal), Optional.empty(), true);
      }
      Policies known = policies.computeIfAbsent(goal, Policies::new);
      int budget = (int) situation.parameters(PlanningParameters.class).stateCount();
      Optional<Policies.Answer> answer =
          known.at(
              state,
              past,
              budget,
              policy -> listener.planned(goal, episode.history(), state, policy));
      if (answer.isEmpty() || answer.get().policy().isPresent()) {
        GoalExplanation.explain(goal, state, past, answer.flatMap(Policies.Answer::policy), sketch);
        Optional<Task> task = answer.flatMap(Policies.Answer::task);
        if (task.filter(choice::standsForOptions).isPresent()) {
          task =
              known
                  .permitted(state, past, budget)
                  .flatMap(permitted -> choice.best(permitted, situation.options()));
        }
        return new TaskDecision(Optional.of(goal), task, false);
      }
    }
    return TaskDecision.NONE;
  }
}
