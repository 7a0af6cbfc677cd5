package dev.kickabout.agent.internal.behaviours.street;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.AnalysisParameters;
import dev.kickabout.agent.internal.analysis.AtBall;
import dev.kickabout.agent.internal.analysis.OpenShot;
import dev.kickabout.agent.internal.behaviours.BehaviourFamily;
import dev.kickabout.agent.internal.behaviours.PlainBehaviour;
import dev.kickabout.agent.internal.behaviours.PlainFluent;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.agent.internal.context.Hysteresis;
import java.util.List;

/** The behaviours and fluents that need neither a pitch nor a referee. */
public final class StreetFamily implements BehaviourFamily {

  private final CycleCache<Boolean> atBall = new CycleCache<>(new AtBall()::holds);
  private final CycleCache<CrossedMouths> passages = new CycleCache<>(new CrossedMouths()::update);

  private final CycleCache<Boolean> shotOpen;
  private final PaperPlaces paperPlaces;
  private final Hysteresis pressed = new Hysteresis();

  public StreetFamily() {
    OpenShot openShot = new OpenShot();
    shotOpen =
        new CycleCache<>(
            situation ->
                situation
                    .map()
                    .targetGoal()
                    .filter(goal -> openShot.isOpen(situation, goal))
                    .isPresent());
    paperPlaces = new PaperPlaces(atBall, shotOpen, passages);
  }

  @Override
  public List<Behaviour> behaviours() {
    return List.of(
        new PlainBehaviour("reachBall", WalkBehaviours::reachBall),
        new PlainBehaviour("goTo", WalkBehaviours::goTo),
        new PlainBehaviour("paperWalk", paperPlaces::walk));
  }

  @Override
  public List<Fluent> fluents() {
    return List.of(
        PlainFluent.of("always", situation -> true),
        new PlainFluent(
            "role", Fluent.Argument.ROLE, (situation, roles) -> roles.contains(situation.role())),
        new PlainFluent(
            "sees",
            Fluent.Argument.CONCEPT,
            (situation, concepts) ->
                concepts.stream().allMatch(concept -> situation.map().count(concept) > 0)),
        PlainFluent.of("at-ball", atBall::of),
        new Near(atBall),
        paperPlaces,
        PlainFluent.of("shot-open", shotOpen::of),
        PlainFluent.of("scored", situation -> passages.of(situation).scored()),
        new PlainFluent(
            "through",
            Fluent.Argument.PLACE,
            (situation, gates) ->
                gates.stream().allMatch(gate -> passages.of(situation).passed(situation, gate))),
        PlainFluent.of("passed", situation -> situation.passedAt() > situation.episodeBeganAt()),
        PlainFluent.of("for-points", situation -> situation.rules().givePoints()),
        PlainFluent.of("opponent-near", this::isPressed),
        new NearestToBall());
  }

  private boolean isPressed(Situation situation) {
    double near =
        situation.parameters(AnalysisParameters.class).safeSeconds()
            * situation.body().build().topSpeed();
    return pressed.below(
        situation
            .ball()
            .map(ball -> situation.room(ball.position()))
            .orElse(Double.POSITIVE_INFINITY),
        near,
        1.3 * near);
  }
}
