package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;
import java.util.Comparator;
import java.util.List;

/** Passes to a teammate on the other side of the pitch, who is free and no farther back (3.6). */
final class Pass implements Behaviour {
  private static final Parameter DESIRE = new Parameter("pass.desire", 0.9, 0, 1);
  private static final Parameter ROOM = new Parameter("pass.room", 5, 0, 50);
  private static final Parameter GAIN = new Parameter("pass.least-gain", 5, -50, 50);

  @Override
  public List<Parameter> parameters() {
    return List.of(DESIRE, ROOM, GAIN);
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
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
                mate.x() - ball.position().x() > Approach.metres(situation, GAIN)
                    && situation.room(mate) > Approach.metres(situation, ROOM))
        .max(Comparator.comparingDouble(FieldPoint::x))
        .map(
            mate ->
                Approach.toKick(
                    situation,
                    ball,
                    mate,
                    model.speedFor(mate.distanceTo(ball.position()), 0),
                    0,
                    situation.value(DESIRE)))
        .orElse(Proposal.ABSTAIN);
  }
}
