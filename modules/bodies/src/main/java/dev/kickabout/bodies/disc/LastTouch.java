package dev.kickabout.bodies.disc;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import java.util.List;
import java.util.Optional;

/** Guesses who played the ball last, from who was near it when its course changed. */
final class LastTouch {
  /** A change of velocity, in metres a cycle, that noise does not explain. */
  private static final double JOLT = 0.35;

  private static final double NEAR = 3.5;

  /** An opponent this much farther from the ball than a teammate may still be the one. */
  private static final double BENEFIT_OF_DOUBT = 0.3;

  private Optional<BallState> expected = Optional.empty();
  private FieldPoint lastSeen = FieldPoint.ORIGIN;
  private Team team = Team.NEITHER;
  private boolean mine;
  private boolean doubtful;

  void watch(Disc disc, Belief belief, GameState game) {
    Optional<BallState> ball = belief.ball().map(disc::roll);
    if (game.mode() != PlayMode.PLAY_ON && game.mode() != PlayMode.GOAL_KICK) {
      team = game.restart();
      doubtful = false;
      mine = false;
    } else if (ball.isPresent()
        && expected.isPresent()
        && ball.get().velocity().minus(expected.get().velocity()).length() > JOLT) {
      blame(belief.players(), new Segment(lastSeen, expected.get().position()));
    }
    expected = ball.map(BallState::next);
    belief.ball().filter(seen -> seen.age() == 0).ifPresent(seen -> lastSeen = seen.position());
  }

  private void blame(List<OtherPlayer> players, Segment unwatched) {
    doubtful =
        players.stream()
            .anyMatch(
                player ->
                    player.team() == Team.OURS && unwatched.distanceTo(player.position()) < NEAR);
    double least = NEAR;
    for (OtherPlayer player : players) {
      double distance = unwatched.distanceTo(player.position());
      distance -= player.team() == Team.THEIRS ? BENEFIT_OF_DOUBT : 0;
      if (distance < least) {
        least = distance;
        team = player.team();
        mine = false;
      }
    }
  }

  /** Notes the player's own kick, whose effect is then no surprise. */
  void played() {
    expected = Optional.empty();
    mine = true;
  }

  boolean mine() {
    return mine;
  }

  /** Whether a teammate was near enough to have been the one. */
  boolean perhapsByTeammate() {
    return doubtful;
  }

  /** Whether a catch would be called a back pass. */
  boolean byTeammate() {
    return team == Team.OURS;
  }
}
