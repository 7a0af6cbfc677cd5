package dev.kickabout.agent.internal.street;

import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.repertoire.Latch;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;

/**
 * Whether no teammate but the keeper is nearer to the ball, of those whom the rules let play it.
 * Whoever is has a head start, against dithering.
 */
final class NearestToBall implements Fluent {
  private static final double HEAD_START = 0.15;

  private final Latch nearest = new Latch();

  @Override
  public String name() {
    return "nearest-to-ball";
  }

  @Override
  public Argument argument() {
    return Argument.NONE;
  }

  @Override
  public boolean holds(Situation situation, List<String> arguments) {
    if (situation.ball().isEmpty()) {
      return situation.briefing().fixture().isEmpty()
          || situation.briefing().number() == Math.min(2, situation.briefing().teamSize());
    }
    FieldPoint ball = situation.ball().get().position();
    FieldPoint rest = Errands.rest(situation, situation.ball().get());
    Rules rules = situation.rules();
    if (!rules.mayTouch(situation.briefing().number(), rest, 0)) {
      return false;
    }
    boolean hasKeeper =
        situation.briefing().fixture().isPresent() && situation.briefing().teamSize() >= 3;
    double rival = Double.POSITIVE_INFINITY;
    for (OtherPlayer player : situation.belief().players()) {
      if (player.team() == Team.OURS
          && !(hasKeeper && player.number() == 1)
          && rules.mayTouch(player.number(), rest, 0)) {
        rival = Math.min(rival, player.position().distanceTo(ball));
      }
    }
    return nearest.below(
        situation.self().position().distanceTo(ball), rival, rival * (1 + HEAD_START));
  }
}
