package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;

/** Shuns the nearest player of a team, the more the nearer it is (3.4 and 3.5). */
record AwayFrom(String name, Team team, Parameter radius, Parameter desire) implements Behaviour {
  static AwayFrom of(String name, Team team, String prefix) {
    return new AwayFrom(
        name,
        team,
        new Parameter(prefix + ".radius", 6, 0, 50),
        new Parameter(prefix + ".desire", 0.6, 0, 1));
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(radius, desire);
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    FieldPoint here = situation.self().position();
    double clear = Approach.metres(situation, radius);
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
              return Proposal.go(
                  arc, -situation.value(desire) * (1 - other.distanceTo(here) / clear));
            })
        .orElse(Proposal.ABSTAIN);
  }
}
