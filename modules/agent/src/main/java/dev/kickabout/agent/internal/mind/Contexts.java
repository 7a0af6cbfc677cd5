package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.context.DecisionContext;
import dev.kickabout.agent.internal.context.ParameterSet;
import dev.kickabout.agent.internal.context.PlayerSetup;
import dev.kickabout.agent.internal.deduction.LevelParameters;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.percept.Percept;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Carries one player's context over from each cycle to the next. */
final class Contexts {
  private final PlayerSetup setup;
  private final String firstLevel;
  private final String firstRole;
  private Optional<DecisionContext> last = Optional.empty();

  Contexts(LoadedPlaybook playbook, Briefing briefing, OptionFinder options) {
    Map<String, ParameterSet> byRole = new HashMap<>();
    for (String role : playbook.bindings().roles().keySet()) {
      byRole.put(role, playbook.parameterValues().of(briefing.body(), role, briefing.number()));
    }
    setup =
        new PlayerSetup(
            briefing,
            game -> playbook.formations().at(game, briefing),
            role -> Objects.requireNonNull(byRole.get(role)),
            situation -> isPast(situation) ? List.of() : options.all(situation),
            playbook.bindings().places(),
            playbook.bindings().options());
    firstLevel = playbook.levels().get(0).name();
    firstRole = List.copyOf(playbook.bindings().roles().keySet()).get(byRole.size() - 1);
  }

  private boolean isPast(Situation situation) {
    return situation.belief() != last.orElseThrow().belief();
  }

  DecisionContext begin(Percept percept, Belief belief, SemanticMap map) {
    Body body = last.map(DecisionContext::body).orElse(setup.briefing().body());
    Map<String, Double> refit = percept.condition().refit();
    var senses =
        new DecisionContext.Senses(refit.isEmpty() ? body : body.with(refit), percept, belief, map);
    return keep(
        last.isPresent()
            ? last.get().withSenses(senses)
            : DecisionContext.first(setup, senses, firstLevel, firstRole));
  }

  /** Notes the context from which the next cycle begins. */
  DecisionContext keep(DecisionContext context) {
    last = Optional.of(context);
    return context;
  }

  LevelParameters levelParameters() {
    return last.orElseThrow().parameters(LevelParameters.class);
  }
}
