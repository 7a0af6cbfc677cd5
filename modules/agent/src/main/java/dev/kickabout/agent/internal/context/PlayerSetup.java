package dev.kickabout.agent.internal.context;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Spot;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What stays the same for one player from cycle to cycle.
 *
 * @param parameters by role
 * @param aims for each action, those of the options that it stands for
 */
public record PlayerSetup(
    Briefing briefing,
    Function<GameState, Formation> formations,
    Function<String, ParameterSet> parameters,
    Function<Situation, List<Option>> options,
    Map<String, Spot> places,
    Map<String, Set<Option.Aim>> aims) {}
