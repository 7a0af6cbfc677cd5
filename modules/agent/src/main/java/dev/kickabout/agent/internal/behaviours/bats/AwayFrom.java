package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;

/** Shuns the nearest player of a team, the more the nearer it is (3.4 and 3.5). */
record AwayFrom(String name, Team team) implements Behaviour {

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    FieldPoint here = situation.self().position();
    BatsParameters parameters = situation.parameters(BatsParameters.class);
    boolean ours = team == Team.OURS;
    double clear =
        Approach.metres(
            situation,
            ours ? parameters.teammateRadiusPercent() : parameters.opponentRadiusPercent());
    double desire = ours ? parameters.teammateDesire() : parameters.opponentDesire();
    return situation
        .nearest(team, here)
        .map(OtherPlayer::position)
        .filter(other -> other.distanceTo(here) < clear)
        .map(
            other -> {
              // What is known of another player is polar about ourselves (2.3).
              Distribution arc =
                  new Distribution.Polar(
                      here, clear / 2, clear / 10, here.directionTo(other), Math.toRadians(20));
              return Proposal.go(arc, -desire * (1 - other.distanceTo(here) / clear));
            })
        .orElse(Proposal.ABSTAIN);
  }
}
