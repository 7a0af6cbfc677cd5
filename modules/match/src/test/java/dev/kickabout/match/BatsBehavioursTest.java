package dev.kickabout.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.bodies.Bodies;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of the paper's behaviours in a frozen moment of a sphere match, with it and without it. */
class BatsBehavioursTest {
  private static final Pitch PITCH = PitchFile.builtIn("sphere-2006");
  private static final int NUMBER = 3;
  private static final FieldPoint HOME = at(-0.74 * 52.5, 0.18 * 34);
  private static final FieldPoint FAR_BALL = at(30, -20);

  private record Moment(
      FieldPoint self, FieldPoint ball, List<FieldPoint> mates, List<FieldPoint> opponents) {
    /** What player 3 decides over eight seconds of seeing this, the first two left out. */
    List<Action> actions(Playbook playbook) {
      Player player =
          playbook.player(
              new Briefing(
                  NUMBER,
                  11,
                  Bodies.named("sphere"),
                  Optional.of(new Fixture(PITCH, 600, true, 9.15, 0))),
              1);
      return IntStream.range(0, 40)
          .mapToObj(cycle -> player.step(percept(0.2 * cycle), Sketch.NONE).intent().action())
          .toList()
          .subList(10, 40);
    }

    private Percept percept(double time) {
      List<Sighting> seen = new ArrayList<>(List.of(sighting(Kinds.BALL, Identity.NONE, ball)));
      mates.forEach(
          mate ->
              seen.add(
                  sighting(
                      Kinds.ROBOT, Identity.player(Team.OURS, 4 + mates.indexOf(mate)), mate)));
      opponents.forEach(
          other -> seen.add(sighting(Kinds.ROBOT, Identity.player(Team.THEIRS, 4), other)));
      Look look = new Look(time, new View(0, 2 * Math.PI, 0, 200, Set.of()), seen, List.of());
      return new Percept(
          time,
          Odometry.STILL,
          Optional.of(look),
          Optional.empty(),
          List.of(),
          GameState.FREE_PLAY,
          Condition.FRESH,
          Optional.of(new PoseFix(new Pose(self, 0), 0.001, 0.0001)));
    }

    private Sighting sighting(String kind, Identity identity, FieldPoint spot) {
      return Sighting.of(
          kind,
          identity,
          new Pose(self, 0).toRobot(spot),
          new SightingError.Normal(Covariance.round(0.02)));
    }
  }

  private static FieldPoint at(double x, double y) {
    return new FieldPoint(x, y);
  }

  private static Predicate<Action> moves(Predicate<FieldPoint> target) {
    return action -> action instanceof Action.Move move && target.test(move.to());
  }

  private static Predicate<Action> kicks(double degrees, double leastSpeed, double mostSpeed) {
    return action ->
        action instanceof Action.Kick kick
            && Angles.apart(kick.direction(), Math.toRadians(degrees)) < 0.1
            && kick.speed() > leastSpeed
            && kick.speed() < mostSpeed;
  }

  static Stream<Arguments> scenarios() {
    FieldPoint beside = HOME.plus(new Vector(0, 1));
    Predicate<Action> backsAway = moves(spot -> spot.y() < HOME.y() - 2);
    return Stream.of(
        Arguments.of(
            "ballTowardsGoal",
            new Moment(at(39.5, 0), at(40, 0), List.of(), List.of()),
            kicks(0, 12, 99)),
        Arguments.of(
            "Dribble", new Moment(at(-0.5, 0), at(0, 0), List.of(), List.of()), kicks(0, 1, 4)),
        Arguments.of(
            "Pass",
            new Moment(at(-0.4, -4.4), at(0, -4), List.of(at(12, 8)), List.of()),
            kicks(45, 6, 12)),
        Arguments.of(
            "stayInFormation",
            new Moment(at(0, 0), FAR_BALL, List.of(at(29, -20)), List.of()),
            moves(spot -> spot.distanceTo(HOME) < 2)),
        Arguments.of(
            "stayInField",
            new Moment(at(0, 37), FAR_BALL, List.of(at(29, -20)), List.of()),
            moves(spot -> Math.abs(spot.x()) < 5 && PITCH.contains(spot, 1))),
        Arguments.of(
            "awayFromTeammates",
            new Moment(HOME, FAR_BALL, List.of(at(29, -20), beside), List.of()),
            backsAway),
        Arguments.of(
            "awayFromOpponents",
            new Moment(HOME, FAR_BALL, List.of(at(29, -20)), List.of(beside)),
            backsAway));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("scenarios")
  void showsOnlyWhileItIsOnTheJury(String behaviour, Moment moment, Predicate<Action> shows) {
    Playbook paper = Playbook.load("paper");
    Playbook without =
        paper.extendedBy(
            new PlaybookFiles(
                "without", Map.of("jury.yaml", "rules: {without: {drop: " + behaviour + "}}")));
    assertThat(moment.actions(paper)).filteredOn(shows).hasSizeGreaterThan(6);
    assertThat(moment.actions(without)).noneMatch(shows);
  }

  @Test
  void nobodyDribblesWithAnOpponentNear() {
    assertThat(
            new Moment(at(-0.5, 0), at(0, 0), List.of(), List.of(at(5, 3)))
                .actions(Playbook.load("paper")))
        .allMatch(kicks(0, 12, 99));
  }
}
