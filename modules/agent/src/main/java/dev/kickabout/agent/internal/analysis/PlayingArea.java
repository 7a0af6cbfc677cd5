package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The ground that is played on: a pitch with a contest, or whatever lies about.
 *
 * @param pitch present only while the ball is contested on it
 * @param avoided the mouths that the ball must not go through
 * @param obstacles what stands in the ball's way and does not play
 * @param metresPerPercent a hundredth of the pitch's length, in metres; else as much as suits the
 *     body
 */
public record PlayingArea(
    Optional<Pitch> pitch,
    Optional<Mouth> target,
    List<Mouth> avoided,
    List<FieldPoint> obstacles,
    double metresPerPercent) {

  /** A pitch is about this many units for each of the hardest kick. */
  private static final double UNITS_A_KICK = 60;

  static PlayingArea contested(Pitch pitch) {
    return new PlayingArea(
        Optional.of(pitch),
        Optional.of(Mouth.facing(pitch.goalOf(Team.THEIRS), FieldPoint.ORIGIN, false)),
        List.of(Mouth.facing(pitch.goalOf(Team.OURS), FieldPoint.ORIGIN, false)),
        List.of(),
        pitch.layout().length() / 100);
  }

  public static PlayingArea open(Situation situation) {
    Belief belief = situation.belief();
    return new PlayingArea(
        Optional.empty(),
        situation.map().targetGoal(),
        situation.map().ownGoal().stream().toList(),
        Stream.concat(
                belief.things().stream().map(Thing::position),
                belief.players().stream()
                    .filter(player -> player.team() == Team.NEITHER)
                    .map(OtherPlayer::position))
            .toList(),
        situation.body().ball().range(situation.body().build().kickSpeed()) / UNITS_A_KICK);
  }

  /** The same ground, with a gate to go through. */
  public PlayingArea toward(Mouth gate, List<Mouth> others) {
    return new PlayingArea(pitch, Optional.of(gate), others, obstacles, metresPerPercent);
  }

  /** How far a spot lies inside the lines; infinite where there are none. */
  public double inside(FieldPoint spot) {
    return pitch.isEmpty()
        ? Double.POSITIVE_INFINITY
        : Math.min(
            pitch.get().halfLength() - Math.abs(spot.x()),
            pitch.get().halfWidth() - Math.abs(spot.y()));
  }

  /** The nearest spot that lies at least a margin inside the lines. */
  public FieldPoint confine(FieldPoint spot, double margin) {
    return pitch.isEmpty() ? spot : pitch.get().confine(spot, margin);
  }
}
