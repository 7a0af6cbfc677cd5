package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.analysis.SetPlayProgress;
import dev.kickabout.agent.internal.context.DecisionContext;
import dev.kickabout.agent.internal.deduction.LevelChoice;
import dev.kickabout.agent.internal.deduction.Mapper;
import dev.kickabout.agent.internal.executive.Executive;
import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.agent.internal.executive.PlanningParameters;
import dev.kickabout.agent.internal.executive.TaskDecision;
import dev.kickabout.agent.internal.jury.Jury;
import dev.kickabout.agent.internal.loading.BehaviourRegistry;
import dev.kickabout.agent.internal.loading.Level;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.internal.policy.LearnedPolicy;
import dev.kickabout.agent.internal.policy.Pilot;
import dev.kickabout.agent.internal.policy.Turn;
import dev.kickabout.agent.internal.policy.Wish;
import dev.kickabout.agent.internal.rules.RuleForecast;
import dev.kickabout.agent.internal.rules.RuleKeeper;
import dev.kickabout.agent.internal.shield.IntentGuard;
import dev.kickabout.agent.learning.Spaces;
import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.rules.Glossary;
import dev.kickabout.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** The whole cycle, from a percept to a decision. */
public final class Mind implements Player {
  private final LoadedPlaybook playbook;
  private final Explanation.Words words;
  private final NewsLog newsLog;
  private final Watcher watcher;
  private final BehaviourRegistry registry;
  private final WorldModel world;
  private final Mapper mapper;
  private final LevelChoice levels;
  private final RuleKeeper rules;
  private final RoleAssignment roleAssignment;
  private final Executive executive;
  private final Jury jury;
  private final PerceptorSchedule perceptorSchedule = new PerceptorSchedule();
  private final Contexts contexts;
  private final IntentGuard guard;
  private final List<Seated> policies;
  private int rank;

  /** A cycle as far as the choice. */
  record Moment(Belief seen, Level level, DecisionContext context, Set<String> asleep) {}

  private record Seated(LearnedPolicy policy, Pilot pilot) {}

  public Mind(
      LoadedPlaybook playbook, RuleSet ruleSet, Briefing briefing, long seed, Watcher watcher) {
    this.playbook = playbook;
    this.watcher = watcher;
    Glossary glossary = playbook.bindings().glossary().forShirt(briefing.number());
    words = new Explanation.Words(glossary.words());
    newsLog = new NewsLog(playbook, glossary, watcher);
    registry =
        new BehaviourRegistry(
            playbook.plugins(),
            new SetPlayProgress(playbook.setPlays(), newsLog::news),
            Optional.ofNullable(playbook.learned().get(briefing.body().name())),
            newsLog::fault);
    world = new WorldModel(briefing, playbook.pitches());
    mapper = new Mapper(playbook.hierarchy(), briefing);
    roleAssignment = new RoleAssignment(playbook.bindings(), registry);
    executive =
        new Executive(
            playbook.bindings().readers(playbook.task(), registry),
            playbook.bindings().options(),
            newsLog);
    rules = new RuleKeeper(playbook.scopedRules(), ruleSet, briefing, newsLog::news);
    guard = new IntentGuard(registry.options(), newsLog::news);
    jury = playbook.jury().seat(registry, new SplittableRandom(seed));
    contexts = new Contexts(playbook, briefing, registry.options());
    levels = new LevelChoice(playbook.expectedMaps(), contexts::levelParameters);
    policies =
        playbook.policies().stream()
            .filter(policy -> policy.fits().test(briefing))
            .map(policy -> new Seated(policy, policy.pilots().apply(briefing.body())))
            .toList();
  }

  @Override
  public Decision step(Percept percept, Sketch sketch) {
    Moment moment = perceive(percept, sketch);
    for (Seated seated : policies) {
      LearnedPolicy policy = seated.policy();
      if (policy.applies().test(moment.context())) {
        Turn turn = turn(moment, policy.spaces());
        return follow(moment, turn, seated.pilot().choose(turn), policy.shielded(), sketch);
      }
    }
    DecisionContext context = moment.context();
    TaskDecision decided =
        executive.advance(moment.level().goalsOf(context.role()), context, sketch);
    context = contexts.keep(context.withTask(decided.task(), executive.episode()));
    Intent proposed = jury.decide(context, moment.asleep(), sketch);
    return conclude(
        moment,
        context,
        proposed,
        decided.goal().map(Goal::text).orElse(""),
        decided.task().map(Task::toString).orElse(""),
        sketch);
  }

  /**
   * The stages up to the choice: what is where, which game that allows, and what the rules permit.
   */
  Moment perceive(Percept percept, Sketch sketch) {
    registry.listen(percept, world);
    rules.listen(percept, world);
    Belief seen = world.update(percept, sketch);
    SemanticMap map = mapper.read(seen);
    DecisionContext context = contexts.begin(percept, rules.numbered(seen, map.targetGoal()), map);

    Level level = chooseLevel(map, percept.time(), sketch);
    context = context.withLevel(level.name());
    int budget = (int) context.parameters(PlanningParameters.class).stateCount();
    context = context.withRules(rules.advance(context, budget), rules.passedAt(context));
    context = context.withRole(roleAssignment.roleIn(context));
    return new Moment(
        seen,
        level,
        context,
        perceptorSchedule.asleep(level, rank == playbook.levels().size() - 1, percept));
  }

  Turn turn(Moment moment, Spaces spaces) {
    return new Turn(spaces, moment.context(), registry.options(), rules.standing(moment.context()));
  }

  /** Takes a learned policy's choice in place of the search. The jury still looks and talks. */
  Decision follow(Moment moment, Turn turn, float[] choice, boolean shielded, Sketch sketch) {
    DecisionContext context = moment.context();
    context = shielded ? context : context.withRules(Rules.NONE, context.passedAt());
    Optional<Wish> wish = turn.wish(choice, context);
    registry.options().impose(context, wish.flatMap(Wish::option));
    Optional<Task> task =
        wish.isPresent()
            ? Optional.empty()
            : executive.advance(moment.level().goalsOf(context.role()), context, sketch).task();
    context = contexts.keep(context.withTask(task, executive.episode()));
    Intent proposed = jury.decide(context, moment.asleep(), sketch);
    Intent wished =
        new Intent(
            wish.map(Wish::action).orElse(offTheBall(proposed.action())),
            proposed.gaze(),
            proposed.say(),
            moment.asleep(),
            wish.map(Wish::command).orElse(List.of()));
    return conclude(
        moment, context, wished, "", "(" + wish.map(Wish::name).orElse("position") + ")", sketch);
  }

  private static Action offTheBall(Action action) {
    boolean plays =
        action instanceof Action.Kick
            || action instanceof Action.Tackle
            || action instanceof Action.Shield;
    return plays ? new Action.Intercept() : action;
  }

  private Decision conclude(
      Moment moment,
      DecisionContext context,
      Intent proposed,
      String goal,
      String task,
      Sketch sketch) {
    Optional<RuleForecast> forecast = rules.forecast().filter(any -> context.rules().apply());
    Action action = guard.check(proposed.action(), context, forecast, world.isEndUnknown(), sketch);
    if (action instanceof Action.Kick || action instanceof Action.Shield) {
      watcher.attempted(() -> registry.options().attempt(context, action));
    }
    if (sketch.watched()) {
      sketch.explain(words);
      registry.options().explain(context, action, sketch);
    }
    Intent intent =
        new Intent(
            action,
            proposed.gaze(),
            rules.speak(context).or(proposed::say),
            moment.asleep(),
            action.equals(proposed.action()) ? proposed.command() : List.of());
    return new Decision(
        intent, moment.seen(), moment.level().name(), context.role(), goal, task, newsLog.take());
  }

  private Level chooseLevel(SemanticMap map, double time, Sketch sketch) {
    int before = rank;
    rank = levels.choose(map, time);
    Level level = playbook.levels().get(rank);
    if (rank != before) {
      newsLog.news(
          rank > before
              ? LevelExplanation.rise(level, playbook.levels().get(before), map)
              : levels.fits(map).get(before).refusal());
      newsLog.news("level " + level.name());
    }
    if (sketch.watched()) {
      LevelExplanation.explain(playbook.hierarchy(), map, sketch);
      sketch.explain(new Explanation.Levels(level.name(), levels.fits(map)));
    }
    return level;
  }
}
