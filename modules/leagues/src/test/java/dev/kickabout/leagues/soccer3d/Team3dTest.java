package dev.kickabout.leagues.soccer3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Mark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class Team3dTest {
  private static final String ON_THE_RIGHT =
      "(time (now 1))(GS (unum 1) (team right) (sl 0) (sr 0) (t 0) (pm BeforeKickOff))";
  private static final String OVER = "(time (now 99))(GS (sl 1) (sr 2) (t 600) (pm GameOver))";
  private static final String STANDING = "(GYR (n torso) (rt 0 0 0))(ACC (n torso) (a 0 0 9.81))";
  private static final String T1_JOINTS = "(HJ (n joint)(ax 0)(vx 0))".repeat(WalkingPolicy.MOTORS);

  private final List<Percept> percepts = new ArrayList<>();
  private final List<Briefing> briefings = new ArrayList<>();
  private Action action = new Action.Place(new FieldPoint(-10, 4));

  /** A player that believes itself just behind the ball, on the centre spot. */
  private Player player(Briefing briefing) {
    briefings.add(briefing);
    return (percept, sketch) -> {
      percepts.add(percept);
      Self self =
          new Self(new Pose(new FieldPoint(-0.3, 0), 0), Vector.ZERO, 0, Covariance.ZERO, 0, false);
      Ball ball = new Ball(FieldPoint.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0);
      return new Decision(
          new Intent(action, new Gaze(new FieldPoint(9, 0), 1), Optional.empty(), Set.of()),
          new Belief(
              percept.time(),
              self,
              Optional.of(ball),
              List.of(),
              List.of(),
              Optional.empty(),
              Pose.ORIGIN,
              0),
          "",
          "",
          "",
          "",
          List.of());
    };
  }

  private Match3dResult play(StandIn server, RobotType robotType, int patience) {
    return Team3d.play(
        server.entrant(robotType, patience, Optional.empty()), this::player, news -> {});
  }

  private static String cycle(int number, String mode, String senses) {
    return "(time (now "
        + (2 + number * BodyAdapter.STEP)
        + "))(GS (sl 0) (sr 0) (t 0) (pm "
        + mode
        + "))"
        + senses;
  }

  private List<Sighting> seen() {
    return percepts.get(0).look().orElseThrow().sightings();
  }

  @Test
  void turnsTheRightTeamsSphereAndItsFlagsHalfRound() throws IOException {
    String senses =
        "(AgentState (pan_tilt 0 0))(See (F1R (pol 10 0 0)) (P (team Them) (id 7) (body (pol 5 90 0))))(hear Them 0 12 a\"b)";
    try (StandIn server =
        new StandIn(
            List.of(
                "(time (now 0))",
                ON_THE_RIGHT,
                cycle(0, "BeforeKickOff", senses),
                "(time (now nan",
                OVER))) {
      assertThat(play(server, RobotType.SPHERE, 30))
          .isEqualTo(new Match3dResult(List.of(2, 1), 1, 3, 0, 1));
      assertThat(server.received().get(0)).startsWith("(scene kickabout/sphere.rsg)");
      assertThat(server.received().get(1)).startsWith("(init (unum 1)(teamname Ours))");
      assertThat(server.received().get(3)).contains("(beam -10.0 4.0 0.0)");
      assertThat(server.received()).allMatch(message -> message.endsWith("(syn)"));
    }
    assertThat(seen().get(0).at().ahead()).isCloseTo(-10, within(0.01));
    assertThat(seen().get(1).at().left()).isCloseTo(-5, within(0.01));
    assertThat(seen().get(1).identity()).isEqualTo(Identity.player(Team.THEIRS, 7));
    assertThat(briefings.get(0).fixture().orElseThrow().pitch().marks())
        .contains(new Mark(Kinds.FLAG, "F1R", new FieldPoint(-52.5, -34)));
  }

  @Test
  void seesThroughANaosTurnedHeadAndRepeatsAKickUntilTheProxyHasTakenIt() throws IOException {
    action = new Action.Kick(0, 4, 0, 0.2);
    String see =
        "(HJ (n hj1) (ax 90))(HJ (n hj2) (ax -30))(See (B (pol 1 0 0)) (P (team Ours) (id 1) (rfoot (pol 0.5 0 0))))";
    List<String> script =
        new ArrayList<>(List.of(ON_THE_RIGHT, cycle(0, "PlayOn", STANDING + see)));
    IntStream.range(1, 25).forEach(number -> script.add(cycle(number, "PlayOn", STANDING)));
    script.add(OVER + STANDING);
    try (StandIn server = new StandIn(script)) {
      play(server, RobotType.NAO, 30);
      assertThat(server.received())
          .filteredOn(message -> message.startsWith("(proxy kick"))
          .hasSizeGreaterThanOrEqualTo(15)
          .containsOnly("(proxy kick 4.968 0.0 0.0)(syn)");
    }
    assertThat(seen()).hasSize(1);
    assertThat(seen().get(0).at().ahead()).isCloseTo(0, within(1e-6));
    assertThat(seen().get(0).at().left()).isCloseTo(Math.sqrt(0.75), within(1e-6));
  }

  @Test
  void holdsANaoByBeamsUntilItsLegsAreStillAfterAGoal() throws IOException {
    List<String> script = new ArrayList<>(List.of(ON_THE_RIGHT));
    IntStream.range(0, 100)
        .forEach(
            number ->
                script.add(
                    cycle(
                        number,
                        number < 9 ? "PlayOn" : "Goal_Left",
                        STANDING + "(HJ (n hj1) (ax 0))(HJ (n hj2) (ax 0))(See (B (pol 1 0 0)))")));
    script.add(OVER + STANDING);
    try (StandIn server = new StandIn(script)) {
      play(server, RobotType.NAO, 30);
      assertThat(server.received().get(0)).contains("(scene ", "(init ");
      assertThat(server.received().subList(0, 10)).noneMatch(message -> message.contains("(beam"));
      assertThat(server.received().subList(16, 46))
          .allMatch(message -> message.contains("(beam -10.0 4.0"));
      assertThat(server.received().subList(60, 100))
          .noneMatch(message -> message.contains("(beam"));
    }
  }

  @Test
  void runsAUsersGaitAndBeamsItWithYTurned() throws IOException {
    List<float[]> observations = new ArrayList<>();
    WalkingPolicy policy =
        new WalkingPolicy() {
          @Override
          public float[] act(float[] observation) {
            observations.add(observation);
            float[] actions = new float[MOTORS];
            actions[MOTORS - 1] = 1;
            return actions;
          }

          @Override
          public void reset() {}

          @Override
          public void close() {}
        };
    String senses = STANDING + T1_JOINTS;
    String see = "(See (P (pol 9 0 -7))(P (team Them)(id 2)(head (pol 4 0 0)))(T (pol 20 10 -3)))";
    List<String> script =
        List.of(
            "(GS (t 0)(pm BeforeKickOff)(tl Them)(tr Ours))",
            cycle(0, "BeforeKickOff", senses),
            cycle(1, "BeforeKickOff", senses + see),
            OVER + senses);
    try (StandIn server = new StandIn(script)) {
      Team3d.play(
          server.entrant(RobotType.T1, 30, Optional.of(() -> policy)), this::player, news -> {});
      assertThat(server.received().get(0)).isEqualTo("(init T1 Ours 1)");
      assertThat(server.received().get(3))
          .startsWith("(beam -10.0 -4.0 0.0)")
          .contains("(lle4 45.837 0.0 25.0 0.6 0.0)", "(rle6 28.648 0.0 25.0 0.6 0.0)");
    }
    assertThat(seen())
        .extracting(Sighting::kind)
        .containsExactly(Kinds.PENALTY_MARK, Kinds.ROBOT, Kinds.TEE);
    assertThat(observations.get(0))
        .hasSize(WalkingPolicy.OBSERVATIONS)
        .endsWith(new float[] {0.1253f, -0.1253f, 0.9921f, -0.9921f, 0, 0, -1}, within(1e-4f));
  }

  @Test
  void hangsUpAndTriesAgainWhenSimSparkStallsOnANewcomer() throws IOException {
    try (StandIn server = new StandIn(List.of(StandIn.SILENCE), List.of(ON_THE_RIGHT, OVER))) {
      assertThat(play(server, RobotType.SPHERE, 6).score()).containsExactly(2, 1);
    }
  }

  @Test
  void saysWhenTheServerFallsSilentGoesAwayOrRefuses() throws IOException {
    Map<String, List<String>> scripts =
        Map.of(
            "silent for 2 s", List.of(ON_THE_RIGHT, StandIn.SILENCE),
            "went away", List.of(ON_THE_RIGHT),
            "does not take player 1", Collections.nCopies(300, cycle(0, "PlayOn", "")));
    for (Map.Entry<String, List<String>> script : scripts.entrySet()) {
      try (StandIn server = new StandIn(script.getValue())) {
        assertThatThrownBy(() -> play(server, RobotType.SPHERE, 2))
            .isInstanceOf(InputException.class)
            .hasMessageContaining(script.getKey());
      }
    }
  }

  @Test
  void saysWhatToStartWhenNoServerAnswers() throws IOException {
    StandIn gone = new StandIn();
    gone.close();
    assertThatThrownBy(() -> play(gone, RobotType.NAO, 5))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("magmaFatProxy");
  }
}
