package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.internal.context.DecisionContext;
import dev.kickabout.agent.internal.deduction.LevelChoice;
import dev.kickabout.agent.internal.deduction.Mapper;
import dev.kickabout.agent.internal.executive.Executive;
import dev.kickabout.agent.internal.executive.TaskDecision;
import dev.kickabout.agent.internal.loading.BehaviourRegistry;
import dev.kickabout.agent.internal.loading.Level;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.observer.Judge;
import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.rules.Glossary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A player's own formulas and fluents, run on a view that is built from the truth. */
public final class TruthJudge implements Judge {
  private final Map<String, Level> levels = new HashMap<>();
  private final Mapper mapper;
  private final Executive executive;
  private final Contexts contexts;
  private final LevelChoice choice;
  private final NewsLog newsLog;
  private final Set<String> achieved = new HashSet<>();

  public TruthJudge(LoadedPlaybook playbook, Briefing briefing) {
    playbook.levels().forEach(level -> levels.put(level.name(), level));
    newsLog = new NewsLog(playbook, Glossary.NONE, Watcher.NONE);
    mapper = new Mapper(playbook.hierarchy(), briefing);
    BehaviourRegistry registry = new BehaviourRegistry(playbook.plugins(), newsLog::fault);
    executive =
        new Executive(playbook.bindings().readers(playbook.task(), registry), Map.of(), newsLog);
    contexts = new Contexts(playbook, briefing, registry.options());
    choice = new LevelChoice(playbook.expectedMaps(), contexts::levelParameters);
  }

  @Override
  public void observe(Belief truth, boolean passed, Percept percept, Decision decision) {
    Level level =
        Objects.requireNonNull(
            levels.get(decision.level()), "the decision comes from another playbook");
    SemanticMap map = mapper.read(truth);
    DecisionContext begun = contexts.begin(percept, truth, map);
    DecisionContext context =
        begun
            .withLevel(level.name())
            .withRules(Rules.NONE, passed ? truth.time() : begun.passedAt())
            .withRole(decision.role());
    TaskDecision decided = executive.advance(level.goalsOf(decision.role()), context, Sketch.NONE);
    contexts.keep(context.withTask(decided.task(), executive.episode()));
    newsLog.take();
    if (decided.met()
        && choice.fits(map).stream()
            .anyMatch(fit -> fit.level().equals(level.name()) && fit.refusal().isEmpty())) {
      achieved.add(level.name());
    }
  }

  @Override
  public boolean achieved(String level) {
    return achieved.contains(level);
  }

  @Override
  public boolean kept() {
    return !newsLog.isPromiseBroken();
  }
}
