package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.executive.Executive;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Rules;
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
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The situation of one player, which each stage of the cycle fills in for those after it. */
final class DecisionContext implements Situation {
  private final LoadedPlaybook playbook;
  private final Briefing briefing;
  private final Executive executive;
  private final OptionFinder options;
  private final Map<String, ToDoubleFunction<Parameter>> valuesByRole = new HashMap<>();
  private ToDoubleFunction<Parameter> values;
  private Body body;
  private @Nullable Percept percept;
  private @Nullable Belief belief;
  private @Nullable SemanticMap map;
  private Rules rules = Rules.NONE;
  private double passedAt = Double.NEGATIVE_INFINITY;
  private String level;
  private String role;
  private Optional<Task> task = Optional.empty();

  DecisionContext(
      LoadedPlaybook playbook, Briefing briefing, Executive executive, OptionFinder options) {
    this.options = options;
    this.playbook = playbook;
    this.briefing = briefing;
    this.executive = executive;
    this.body = briefing.body();
    this.level = playbook.levels().get(0).name();
    this.role =
        playbook.bindings().roles().keySet().stream()
            .reduce((first, second) -> second)
            .orElseThrow();
    this.values = playbook.parameterValues().valuesFor(body.name(), role, briefing.number());
  }

  void begin(Percept sensed, Belief believed, SemanticMap mapped) {
    percept = sensed;
    belief = believed;
    map = mapped;
    if (!sensed.condition().refit().isEmpty()) {
      body = body.with(sensed.condition().refit());
    }
  }

  void setLevel(String chosen) {
    level = chosen;
  }

  void setRules(Rules standing, double lastPassAt) {
    rules = standing;
    passedAt = lastPassAt;
  }

  void setRole(String taken) {
    role = taken;
    values =
        valuesByRole.computeIfAbsent(
            taken,
            name -> playbook.parameterValues().valuesFor(body.name(), name, briefing.number()));
  }

  void setTask(Optional<Task> ordered) {
    task = ordered;
  }

  @Override
  public Briefing briefing() {
    return briefing;
  }

  @Override
  public Body body() {
    return body;
  }

  @Override
  public Percept percept() {
    return Objects.requireNonNull(percept);
  }

  @Override
  public Belief belief() {
    return Objects.requireNonNull(belief);
  }

  @Override
  public SemanticMap map() {
    return Objects.requireNonNull(map);
  }

  @Override
  public String level() {
    return level;
  }

  @Override
  public String role() {
    return role;
  }

  @Override
  public Optional<Task> task() {
    return task;
  }

  @Override
  public int episode() {
    return executive.episode();
  }

  @Override
  public double episodeBeganAt() {
    return executive.episodeBeganAt();
  }

  @Override
  public double passedAt() {
    return passedAt;
  }

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public List<Option> options() {
    return options.all(this);
  }

  @Override
  public double goalMetAt() {
    return executive.goalMetAt();
  }

  @Override
  public Formation formation() {
    return playbook.formations().at(game(), briefing);
  }

  @Override
  public double value(Parameter parameter) {
    return values.applyAsDouble(parameter);
  }
}
