package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.truth.Event;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscRulesTest {
  private static final Action SHOOT = new Action.Kick(0, 25, 0, 0.05);

  /** Three a side; ours are 1 in goal, 2 on the ball and 3 where the test says. */
  private static Puppets match(String ball, String ourThird) {
    return Puppets.in(
        """
        pitch: soccer-2d
        body: disc
        objects:
          - {kind: ball, at: %s}
        players:
          - {team: ours, at: [-50, 0]}
          - {team: ours, at: %s, scatter: 2}
          - {team: ours, at: %s}
          - {team: theirs, at: [50, 0], facing: 180}
          - {team: theirs, at: [20, 25]}
          - {team: theirs, at: [20, -25]}
        """
            .formatted(ball, ball, ourThird));
  }

  @ParameterizedTest
  @CsvSource({
    "'[40, 4]', 0, BEFORE_KICK_OFF",
    "'[40, 15]', 0, GOAL_KICK",
    "'[1, 20]', 1.5, KICK_IN",
    "'[-40, 15]', 3.14, CORNER_KICK"
  })
  void aBallOverALineGoesToTheOtherTeam(String ball, double direction, PlayMode called) {
    Puppets puppets =
        match(ball, "[-20, 0]").order(Team.OURS, 2, new Action.Kick(direction, 25, 0, 0.05));

    assertThat(puppets.until(5, called)).isTrue();
    assertThat(puppets.game().restart()).isEqualTo(Team.THEIRS);
    assertThat(puppets.game().ours()).isEqualTo(called == PlayMode.BEFORE_KICK_OFF ? 1 : 0);
  }

  @Test
  void aKeeperWhoCatchesAShotHoldsTheBallForAFreeKick() {
    Puppets puppets =
        match("[30, 0]", "[-20, 0]")
            .order(
                (seat, belief) ->
                    seat.briefing().keepsGoal() && seat.team() == Team.THEIRS
                        ? new Action.Catch()
                        : seat.briefing().number() == 2
                                && seat.team() == Team.OURS
                                && belief.time() < 1
                            ? SHOOT
                            : new Action.Stand());

    assertThat(puppets.until(4, PlayMode.FREE_KICK)).isTrue();
    puppets.order(Team.THEIRS, 1, new Action.Place(new FieldPoint(-40, 10))).run(1);
    assertThat(puppets.ball().distanceTo(new FieldPoint(40, -10))).isLessThan(0.5);
  }

  @Test
  void aPassToAPlayerBehindTheDefenceIsOffside() {
    Puppets puppets = match("[10, 0]", "[30, 0]").order(Team.OURS, 2, SHOOT);
    assertThat(puppets.until(3, truth -> puppets.ball().x() > 15)).isTrue();
    puppets.order(Team.OURS, 3, SHOOT);

    assertThat(puppets.until(4, Event.Type.FOUL)).isTrue();
    assertThat(puppets.events(Event.Type.FOUL).get(0).detail()).isEqualTo("offside");
  }

  @Test
  void aListenerHearsOneTeammateACycleAndPrefersTheOneAtTheBall() {
    Puppets puppets = match("[-20, 10]", "[-30, -10]").talk(seat -> true).run(0.3);

    assertThat(puppets.percept(0).heard()).containsExactly(new Message(2));
  }

  @Test
  void eachTeamSeesTheFlagsWhereItsOwnPitchHasThem() {
    Puppets puppets = match("[10, 0]", "[30, 0]").run(0.3);
    Seat theirKeeper = puppets.simulation().seats().get(3);
    Pose pose = puppets.player(Team.THEIRS, 1).pose().mirrored();
    List<Mark> marks = theirKeeper.briefing().fixture().orElseThrow().pitch().marks();

    assertThat(puppets.percept(3).look().orElseThrow().sightings())
        .filteredOn(seen -> !seen.identity().name().isEmpty())
        .hasSizeGreaterThan(10)
        .allMatch(
            seen ->
                marks.stream()
                    .anyMatch(
                        mark ->
                            mark.name().equals(seen.identity().name())
                                && mark.position().distanceTo(pose.toField(seen.at())) < 1.2));
  }
}
