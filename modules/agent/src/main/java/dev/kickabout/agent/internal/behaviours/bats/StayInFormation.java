package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;
import java.util.OptionalDouble;

/** Keeps the player at its place in the formation (3.3). */
final class StayInFormation implements Behaviour {

  @Override
  public String name() {
    return "stayInFormation";
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    BatsParameters parameters = situation.parameters(BatsParameters.class);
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
              parameters.lengthFactor() * place.x()
                  + Approach.metres(situation, parameters.pushPercent()),
              parameters.widthFactor() * place.y());
    }
    Distribution where =
        Distribution.normal(place, Approach.metres(situation, parameters.spreadPercent()));
    return Proposal.go(
        new Proposal.Location(
            where, parameters.formationDesire(), OptionalDouble.empty(), parameters.effortShare()));
  }
}
