package dev.kickabout.agent.internal.learned;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.InterceptTable;
import dev.kickabout.agent.internal.learned.PlaceFeatures.Race;
import dev.kickabout.agent.internal.learned.PlaceFeatures.Role;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;

/** Where the network sends a player who is off the ball, and how hard it is to run there. */
public record LearnedPlace(FieldPoint spot, double effort) {
  /** The metres in one unit of the network's answer. */
  private static final double METRES = 4;

  private static final double LEAST_EFFORT = 0.25;

  /** Absent without such a network, and in a game that it has not learnt. */
  public static Optional<LearnedPlace> of(GameAnalysis analysis, Models models) {
    return models
        .places()
        .flatMap(network -> Snapshot.of(analysis).map(view -> of(analysis, network, view)));
  }

  private static LearnedPlace of(GameAnalysis analysis, Perceptron network, Snapshot view) {
    Situation situation = analysis.situation();
    FieldPoint home =
        situation
            .formation()
            .of(situation.briefing(), situation.briefing().number())
            .inPlay(analysis.board().pitch(), FieldPoint.ORIGIN);
    Role role = new Role(analysis.place(), home, analysis.line());
    Inputs inputs = PlaceFeatures.of(view, race(analysis), role);
    float[] answer = network.apply(inputs.values());
    Vector wish =
        role.pull(analysis.here())
            .plus(inputs.mirrored(new Vector(answer[0], answer[1])).times(METRES));
    return new LearnedPlace(
        analysis.here().plus(wish.limitedTo(2 * PlaceFeatures.FARTHEST_PULL)),
        Scalars.clamp(wish.length() / PlaceFeatures.FARTHEST_PULL, LEAST_EFFORT, 1));
  }

  private static Race race(GameAnalysis analysis) {
    InterceptTable intercepts = analysis.intercepts();
    double cycle = analysis.board().build().cycle();
    return new Race(
        Math.ceil(intercepts.own().seconds() / cycle),
        Math.ceil(intercepts.mateSeconds() / cycle),
        Math.ceil(intercepts.rivalSeconds() / cycle),
        analysis.focus(),
        analysis.duty().defending());
  }
}
