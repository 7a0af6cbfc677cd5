package dev.kickabout.agent.internal.behaviours.bats;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Draws a player near or over a line back in, unless it is the one to bring the ball into play
 * (3.2).
 */
final class StayInField implements Behaviour {

  @Override
  public String name() {
    return "stayInField";
  }

  @Override
  public Proposal propose(Situation situation, Sketch sketch) {
    BatsParameters parameters = situation.parameters(BatsParameters.class);
    FieldPoint here = situation.self().position();
    Optional<Pitch> left = situation.belief().pitch().filter(pitch -> !pitch.contains(here, 0));
    if (left.isEmpty() || kicksIn(situation)) {
      return Proposal.ABSTAIN;
    }
    double depth = Approach.metres(situation, parameters.fieldDepthPercent());
    List<Distribution.Particle> particles = new ArrayList<>();
    for (int row = 1; row <= 3; row++) {
      for (int turn = 0; turn < 4; turn++) {
        FieldPoint spot =
            left.get()
                .confine(here.plus(Vector.polar(depth / 2, turn * Math.PI / 2)), depth * row / 3);
        particles.add(new Distribution.Particle(spot, 1.0 / row));
      }
    }
    return Proposal.go(new Distribution.Particles(particles), parameters.fieldDesire());
  }

  private static boolean kicksIn(Situation situation) {
    GameState game = situation.game();
    return game.mode().isRestart()
        && game.restart() == Team.OURS
        && situation
            .ball()
            .map(Ball::position)
            .filter(
                ball ->
                    situation
                        .nearest(Team.OURS, ball)
                        .filter(
                            mate ->
                                mate.position().distanceTo(ball)
                                    < situation.self().position().distanceTo(ball))
                        .isEmpty())
            .isPresent();
  }
}
