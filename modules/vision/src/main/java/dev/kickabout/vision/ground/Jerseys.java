package dev.kickabout.vision.ground;

import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.geometry.Angles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.hipparchus.util.FastMath;

/**
 * Tells the teams apart by the hue of their jerseys.
 *
 * @param ours with {@code theirs}, a hue in degrees: 0 is red, 120 green and 240 blue
 */
public record Jerseys(double ours, double theirs) {
  /** As the simulator dresses the teams. */
  public static final Jerseys BLUE_AGAINST_RED = new Jerseys(223, 0);

  private static final double HUE_TOLERANCE = Math.toRadians(30);
  private static final double LEAST_SATURATION = 0.5;
  private static final int LEAST_CHROMA = 25;
  private static final double LEAST_SHARE = 0.06;
  private static final int SAMPLES_A_SIDE = 16;

  /** As the other team sees it. */
  public Jerseys swapped() {
    return new Jerseys(theirs, ours);
  }

  /** The team of the robot in a box; a near robot's head may be out of the picture. */
  Team worn(Frame frame, Box robot) {
    double top = robot.top() + (robot.top() > 2 ? 0.22 * robot.height() : 0);
    double bottom = robot.top() + 0.5 * robot.height();
    Map<Team, Integer> votes = new EnumMap<>(Team.class);
    for (int down = 0; down < SAMPLES_A_SIDE; down++) {
      for (int across = 0; across < SAMPLES_A_SIDE; across++) {
        int x = (int) (robot.left() + robot.width() * (0.25 + 0.5 * across / SAMPLES_A_SIDE));
        int y = (int) (top + (bottom - top) * down / SAMPLES_A_SIDE);
        votes.merge(teamAt(frame, x, y), 1, Integer::sum);
      }
    }
    for (Team team : List.of(Team.OURS, Team.THEIRS)) {
      int count = votes.getOrDefault(team, 0);
      if (count > LEAST_SHARE * SAMPLES_A_SIDE * SAMPLES_A_SIDE
          && count > 1.5 * votes.getOrDefault(team.other(), 0)) {
        return team;
      }
    }
    return Team.NEITHER;
  }

  private Team teamAt(Frame frame, int x, int y) {
    if (x < 0 || y < 0 || x >= frame.width() || y >= frame.height()) {
      return Team.NEITHER;
    }
    int first = 3 * (y * frame.width() + x);
    int blue = frame.bgr()[first] & 255;
    int green = frame.bgr()[first + 1] & 255;
    int red = frame.bgr()[first + 2] & 255;
    int most = Math.max(red, Math.max(green, blue));
    int chroma = most - Math.min(red, Math.min(green, blue));
    if (chroma < LEAST_CHROMA || chroma < LEAST_SATURATION * most) {
      return Team.NEITHER;
    }
    double hue = FastMath.atan2(Math.sqrt(3) * (green - blue), 2.0 * red - green - blue);
    if (Angles.apart(hue, Math.toRadians(ours)) < HUE_TOLERANCE) {
      return Team.OURS;
    }
    return Angles.apart(hue, Math.toRadians(theirs)) < HUE_TOLERANCE ? Team.THEIRS : Team.NEITHER;
  }
}
