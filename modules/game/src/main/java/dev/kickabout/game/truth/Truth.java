package dev.kickabout.game.truth;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import java.util.List;
import java.util.Optional;

/**
 * One moment of a simulation or a server's log.
 *
 * @param things what stands in the scene at this moment, a pitch's posts included
 * @param goals the goals that count at this moment
 * @param events what has happened since the moment before
 */
public record Truth(
    double time,
    GameState game,
    Optional<TrueBall> ball,
    List<TruePlayer> players,
    List<TrueThing> things,
    List<TrueGoal> goals,
    List<Event> events) {

  /** The ball; {@code height} is that of its underside. */
  public record TrueBall(FieldPoint position, Vector velocity, double height) {}

  /** A player of either team. */
  public record TruePlayer(
      Team team, int number, Pose pose, Vector velocity, double headYaw, boolean penalised) {}

  /** A post, a can or the like; {@code id} stays the same through the run. */
  public record TrueThing(int id, String kind, FieldPoint position, double radius) {}

  /** A mouth through which the ball adds to a team's score. */
  public record TrueGoal(Segment mouth, Team scoresFor) {}
}
