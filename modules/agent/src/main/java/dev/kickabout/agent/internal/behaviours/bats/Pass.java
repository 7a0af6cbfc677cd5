package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;
import java.util.Comparator;

/** Passes to a teammate on the other side of the pitch, who is free and no farther back (3.6). */
final class Pass implements Behaviour {

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    BatsParameters parameters = situation.parameters(BatsParameters.class);
    if (situation.ball().isEmpty() || situation.belief().pitch().isEmpty()) {
      return Proposal.ABSTAIN;
    }
    Ball ball = situation.ball().get();
    BallModel model = situation.body().ball();
    double range = model.range(situation.body().build().kickSpeed());
    return situation.belief().players().stream()
        .filter(player -> player.team() == Team.OURS)
        .map(OtherPlayer::position)
        .filter(
            mate -> mate.y() * ball.position().y() < 0 && mate.distanceTo(ball.position()) < range)
        .filter(
            mate ->
                mate.x() - ball.position().x()
                        > Approach.metres(situation, parameters.passGainPercent())
                    && situation.room(mate)
                        > Approach.metres(situation, parameters.passRoomPercent()))
        .max(Comparator.comparingDouble(FieldPoint::x))
        .map(
            mate ->
                Approach.toKick(
                    situation,
                    ball,
                    mate,
                    model.speedFor(mate.distanceTo(ball.position()), 0),
                    0,
                    parameters.passDesire()))
        .orElse(Proposal.ABSTAIN);
  }
}
