package dev.kickabout.agent.setplay;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A set play for one restart: with shirts, and in the metres of the pitch that is played on.
 *
 * @param parts by shirt
 * @param taker 0 at the other team's restart
 */
public record Routine(
    SetPlay play, FieldPoint ball, int taker, Map<Integer, SetPlay.Part> parts, List<Leg> legs) {

  /** One of its passes. */
  public record Leg(int passer, int receiver, Segment way) {}

  /**
   * The first of some plays that fits a restart. Nothing but the ball's place is private knowledge,
   * and that does not choose the shirts, so teammates agree on them without a word.
   */
  public static Optional<Routine> first(
      List<SetPlay> plays,
      PlayMode restart,
      Team side,
      FieldPoint ball,
      Briefing briefing,
      Formation formation) {
    return briefing.fixture().stream()
        .flatMap(
            fixture ->
                plays.stream()
                    .filter(play -> play.restarts().contains(restart) && play.side() == side)
                    .filter(
                        play ->
                            play.bodies().isEmpty()
                                || play.bodies().contains(briefing.body().name()))
                    .map(play -> new Casting(play, fixture.pitch(), ball))
                    .filter(Casting::fitsZone)
                    .flatMap(casting -> casting.routine(briefing, formation, restart).stream()))
        .findFirst();
  }
}
