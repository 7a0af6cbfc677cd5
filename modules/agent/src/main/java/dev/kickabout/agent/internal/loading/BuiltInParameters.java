package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.analysis.AnalysisParameters;
import dev.kickabout.agent.internal.analysis.ShapeParameters;
import dev.kickabout.agent.internal.behaviours.bats.BatsParameters;
import dev.kickabout.agent.internal.behaviours.looking.LookParameters;
import dev.kickabout.agent.internal.behaviours.referee.KickOffParameters;
import dev.kickabout.agent.internal.behaviours.team.tactics.TacticParameters;
import dev.kickabout.agent.internal.deduction.LevelParameters;
import dev.kickabout.agent.internal.events.EventParameters;
import dev.kickabout.agent.internal.executive.PlanningParameters;
import dev.kickabout.agent.internal.options.KickParameters;
import dev.kickabout.agent.internal.options.SearchParameters;
import dev.kickabout.agent.internal.options.ValueParameters;
import dev.kickabout.agent.internal.rules.RuleParameters;
import dev.kickabout.agent.internal.speech.SpeechParameters;
import dev.kickabout.agent.parameter.ParameterRecords;
import dev.kickabout.agent.parameter.ParameterSpec;
import java.util.List;
import java.util.stream.Stream;

/** The record of each stage, in the order of the cycle. */
public final class BuiltInParameters {
  public static final List<ParameterSpec> ALL =
      Stream.of(
              LevelParameters.class,
              EventParameters.class,
              RuleParameters.class,
              PlanningParameters.class,
              SpeechParameters.class,
              AnalysisParameters.class,
              ShapeParameters.class,
              SearchParameters.class,
              KickParameters.class,
              ValueParameters.class,
              TacticParameters.class,
              KickOffParameters.class,
              LookParameters.class,
              BatsParameters.class)
          .flatMap(type -> ParameterRecords.specs(type).stream())
          .toList();

  private BuiltInParameters() {}
}
