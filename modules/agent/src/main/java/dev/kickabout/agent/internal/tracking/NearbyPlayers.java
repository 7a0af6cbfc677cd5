package dev.kickabout.agent.internal.tracking;

import dev.kickabout.game.Team;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import java.util.List;
import org.hipparchus.util.FastMath;

/** The other players at the moment of one picture, as far as they bear on the ball and the view. */
public record NearbyPlayers(List<PlayerTrack> players, FieldPoint eye, double time, Build build) {
  /** Our own feet may bump the ball without the body's noticing. */
  private static final double OWN_BUMP = 0.05;

  /**
   * How the ball may be played.
   *
   * @param closeness 1 if somebody surely has it within reach, 0 if nobody can
   * @param lean 1 if that is a teammate, -1 if an opponent
   */
  record Threat(double closeness, double lean) {}

  Threat threatTo(Segment path) {
    double closeness = path.distanceTo(eye) < 1.5 * build.reach() ? OWN_BUMP : 0;
    double total = OWN_BUMP;
    double lean = 0;
    for (PlayerTrack player : players) {
      double gap = Math.max(0, path.distanceTo(player.positionAt(time)) - build.reach());
      double spread = 0.3 * build.reach() + 0.7 * player.errorAt(time).spread();
      if (gap < 3 * spread && player.isBorneOut()) {
        double sharpness = Math.min(1, 2 * build.reach() / spread);
        double own = sharpness * FastMath.exp(-Scalars.square(gap / spread) / 2);
        closeness = Math.max(closeness, own);
        total += own;
        lean += player.team() == Team.OURS ? own : player.team() == Team.THEIRS ? -own : 0;
      }
    }
    return new Threat(closeness, lean / total);
  }

  /** Whether somebody may be up against the player. */
  boolean touches() {
    for (PlayerTrack player : players) {
      if (time - player.seenAt() < 2
          && player.positionAt(time).distanceTo(eye)
              < 2 * build.radius() + build.topSpeed() * build.cycle() / 2) {
        return true;
      }
    }
    return false;
  }

  /** Whether somebody stands in the line of sight. */
  public boolean hides(FieldPoint spot) {
    Segment line = new Segment(eye, spot);
    for (PlayerTrack player : players) {
      FieldPoint at = player.positionAt(time);
      if (time - player.seenAt() < 1
          && player.isBorneOut()
          && at.distanceTo(eye) < line.length()
          && line.distanceTo(at) < 1.5 * build.radius()) {
        return true;
      }
    }
    return false;
  }
}
