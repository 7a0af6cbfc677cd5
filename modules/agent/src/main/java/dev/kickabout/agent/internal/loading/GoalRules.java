package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.agent.internal.rules.ScopedRules;
import dev.kickabout.game.input.Place;
import dev.kickabout.planner.Formula;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.event.PlayEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the rules inside the levels' goals. A part of a goal that begins with H must hold at every
 * step of an episode. If it speaks only of passes and goals, the shield can keep it like any other
 * rule.
 */
final class GoalRules {
  /** The fluents that say "this happened in the episode", and the event that each stands for. */
  private static final Map<String, PlayEvent> EVENTS =
      Map.of("passed", PlayEvent.PASS, "scored", PlayEvent.GOAL);

  /** The fluents that opponents decide. */
  private static final Set<String> THEIRS =
      Set.of("dispossessed", "conceded", "opponent-near", "ball-at-risk");

  /** The fluents that give a role to whoever plays the ball. */
  private static final Set<String> AT_THE_BALL = Set.of("first-to-ball", "nearest-to-ball");

  private static final String EPISODE = "(restart | Y(goal))";

  private final Bindings bindings;

  GoalRules(Bindings bindings) {
    this.bindings = bindings;
  }

  /** Adds what every goal of whoever plays the ball has in common, level by level. */
  ScopedRules added(Rulebook stated, List<Level> levels) {
    List<String> roles =
        bindings.roles().keySet().stream()
            .filter(
                role ->
                    Objects.requireNonNull(bindings.roles().get(role)).fluents().stream()
                        .anyMatch(AT_THE_BALL::contains))
            .toList();
    Map<String, Rule> rules = new LinkedHashMap<>();
    Map<String, Set<String>> scopes = new HashMap<>();
    for (Level level : levels) {
      List<Goal> goals =
          (roles.isEmpty() ? bindings.roles().keySet() : roles)
              .stream().flatMap(role -> level.goalsOf(role).stream()).toList();
      for (Formula part : goals.isEmpty() ? List.<Formula>of() : always(goals.get(0))) {
        Optional<String> text = translate(part.operands().get(0), true);
        if (text.isPresent() && goals.stream().allMatch(goal -> always(goal).contains(part))) {
          String name = part.toString();
          rules.put(name, new Rule(name, text.get(), Place.of("levels.yaml")));
          scopes.computeIfAbsent(name, first -> new HashSet<>()).add(level.name());
        }
      }
    }
    return new ScopedRules(stated.plus(Rulebook.of(List.copyOf(rules.values()))), scopes);
  }

  /** The parts of a goal that no team can promise, since opponents have a say in them. */
  List<String> preferences(Goal goal) {
    return always(goal).stream().filter(this::isTheirs).map(Formula::toString).toList();
  }

  private boolean isTheirs(Formula formula) {
    return clause(formula)
            .filter(clause -> clause.fluents().stream().anyMatch(THEIRS::contains))
            .isPresent()
        || formula.operands().stream().anyMatch(this::isTheirs);
  }

  private static List<Formula> always(Goal goal) {
    Formula whole = goal.formula();
    return (whole.operator().equals("&") ? whole.operands() : List.of(whole))
        .stream().filter(part -> part.operator().equals("H")).toList();
  }

  private Optional<Clause> clause(Formula formula) {
    return formula.operands().isEmpty()
        ? Optional.ofNullable(bindings.fluents().get(formula.toString()))
        : Optional.empty();
  }

  /**
   * Where a fluent is wanted, it may have happened before; where it is not, it must not happen now.
   */
  private Optional<String> translate(Formula formula, boolean wanted) {
    String operator = formula.operator();
    if (formula.operands().isEmpty()) {
      return clause(formula)
          .flatMap(Clause::onlyFluent)
          .map(EVENTS::get)
          .map(event -> wanted ? once(event.word()) : event.word());
    }
    List<String> parts = new ArrayList<>();
    for (Formula operand : formula.operands()) {
      boolean turned = operator.equals("!") || (operator.equals("->") && parts.isEmpty());
      Optional<String> part = translate(operand, wanted != turned);
      if (part.isEmpty()) {
        return part;
      }
      parts.add(part.get());
    }
    return switch (operator) {
      case "!", "Y" -> Optional.of(operator + "(" + parts.get(0) + ")");
      case "O" ->
          Optional.of(parts.get(0).startsWith("(!" + EPISODE) ? parts.get(0) : once(parts.get(0)));
      case "&", "|", "->" -> Optional.of("(" + String.join(" " + operator + " ", parts) + ")");
      default -> Optional.empty();
    };
  }

  private static String once(String formula) {
    return "(!" + EPISODE + " S " + formula + ")";
  }
}
