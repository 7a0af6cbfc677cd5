package dev.kickabout.game.belief;

import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;

/**
 * The world model's estimate at one moment.
 *
 * @param ball absent until it is seen, and once it is lost
 * @param players everyone but ourselves
 * @param things what stands still: posts, cans and the like, on a pitch too
 * @param pitch once it is recognised; R is then the pitch's frame
 * @param start where the player started, in the present R
 * @param frame counts the times that R was replaced; places remembered under another count are void
 */
public record Belief(
    double time,
    Self self,
    Optional<Ball> ball,
    List<OtherPlayer> players,
    List<Thing> things,
    Optional<Pitch> pitch,
    Pose start,
    int frame) {
  public Belief {
    players = List.copyOf(players);
    things = List.copyOf(things);
  }
}
