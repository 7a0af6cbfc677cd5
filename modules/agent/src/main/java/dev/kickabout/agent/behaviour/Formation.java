package dev.kickabout.agent.behaviour;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Where each player of a team belongs. It is given in shares of the pitch, so it fits any size.
 *
 * @param places the goalkeeper's first, then the rest by importance: a small team takes the first
 *     few
 */
public record Formation(String name, List<Position> places) {
  public Formation {
    places = List.copyOf(places);
  }

  /** The place of a shirt number in the briefed player's team. */
  public Position of(Briefing briefing, int number) {
    if (places.size() == 1 || briefing.lineup().isKeeper(number)) {
      return places.get(0);
    }
    int listed = briefing.lineup().fieldPlayers().indexOf(number);
    int rank = listed < 0 ? number - 1 : listed;
    return places.get(1 + rank % (places.size() - 1));
  }

  /**
   * One player's place, in shares of the half length and half width: from -1 to 1.
   *
   * @param line the part of the team that it belongs to, such as {@code defence}
   * @param home where it stands with the ball on the centre spot
   * @param follow the share of the ball's way from there that it goes along, on each axis
   * @param start where it stands for a kick-off
   * @param sampled for an imported formation, its place for each place of the ball, in place of
   *     {@code follow}
   */
  public record Position(
      String line,
      Vector home,
      Vector follow,
      Vector start,
      Optional<UnaryOperator<Vector>> sampled) {
    public Position(String line, Vector home, Vector follow, Vector start) {
      this(line, home, follow, start, Optional.empty());
    }

    public FieldPoint inPlay(Pitch pitch, FieldPoint ball) {
      if (sampled.isPresent()) {
        return on(
            pitch,
            sampled
                .get()
                .apply(new Vector(ball.x() / pitch.halfLength(), ball.y() / pitch.halfWidth())));
      }
      return on(pitch, home).plus(new Vector(follow.x() * ball.x(), follow.y() * ball.y()));
    }

    public FieldPoint atKickOff(Pitch pitch) {
      return on(pitch, start);
    }

    private static FieldPoint on(Pitch pitch, Vector share) {
      return new FieldPoint(share.x() * pitch.halfLength(), share.y() * pitch.halfWidth());
    }
  }
}
