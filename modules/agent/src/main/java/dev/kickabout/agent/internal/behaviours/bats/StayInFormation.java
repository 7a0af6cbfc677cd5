package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;
import java.util.OptionalDouble;

/** Keeps the player at its place in the formation (3.3). */
final class StayInFormation implements Behaviour {
  private static final Parameter DESIRE = new Parameter("stay-in-formation.desire", 0.5, 0, 1);
  private static final Parameter SPREAD = new Parameter("stay-in-formation.spread", 0.5, 0, 20);
  private static final Parameter EFFORT = new Parameter("stay-in-formation.effort", 0.8, 0, 1);

  /** The outfield places are stretched by two factors, and pushed towards the opponents' goal. */
  private static final Parameter LENGTH = new Parameter("stay-in-formation.length", 1, 0, 2);

  private static final Parameter WIDTH = new Parameter("stay-in-formation.width", 1, 0, 2);
  private static final Parameter PUSH = new Parameter("stay-in-formation.push", 0, -50, 50);

  @Override
  public String name() {
    return "stayInFormation";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(DESIRE, SPREAD, EFFORT, LENGTH, WIDTH, PUSH);
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    if (situation.belief().pitch().isEmpty()) {
      return Proposal.ABSTAIN;
    }
    Briefing briefing = situation.briefing();
    FieldPoint ball = situation.ball().map(Ball::position).orElse(FieldPoint.ORIGIN);
    FieldPoint place =
        situation
            .formation()
            .of(briefing, briefing.number())
            .inPlay(situation.belief().pitch().get(), ball);
    if (!briefing.keepsGoal()) {
      place =
          new FieldPoint(
              situation.value(LENGTH) * place.x() + Approach.metres(situation, PUSH),
              situation.value(WIDTH) * place.y());
    }
    Distribution where = Distribution.normal(place, Approach.metres(situation, SPREAD));
    return Proposal.go(
        new Proposal.Location(
            where, situation.value(DESIRE), OptionalDouble.empty(), situation.value(EFFORT)));
  }
}
