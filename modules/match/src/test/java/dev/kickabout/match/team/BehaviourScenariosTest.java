package dev.kickabout.match.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.truth.Event;
import dev.kickabout.simulator.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each behaviour of team play has a scene that goes right with it, and wrong without it. */
class BehaviourScenariosTest {
  /** Only looks and talks until it has a level, so that every scene begins with a task. */
  private static final Playbook KICKABOUT =
      Film.with(
          Playbook.load("kickabout"),
          "jury.yaml",
          "rules: {settling: {level: no-ball, use: standStill}}");

  private static final double SETTLING_SECONDS = 1;

  private static final Playbook STATUES =
      Film.with(
          Playbook.load("paper"),
          "jury.yaml",
          "rules: {frozen: {use: standStill, drop: [task, ballTowardsGoal, Pass, Dribble, takePlace]}}");

  /**
   * Players are x,y pairs in the order of their shirts; the first of three keeps goal, and the
   * opponents stand still.
   */
  private record Scenario(
      String behaviour,
      String shows,
      String ball,
      String ours,
      String theirs,
      double seconds,
      Predicate<Film> goesRight) {
    Film play(Playbook team) {
      String yaml =
          "pitch: soccer-2d\nbody: disc\nobjects: [{kind: ball, "
              + ball
              + "}]\nplayers:\n"
              + side("ours", ours, 0)
              + side("theirs", theirs, 180);
      return Film.of(
              Scene.parse(new TextFile(behaviour + ".yaml", yaml)),
              team,
              STATUES,
              1,
              2 * (SETTLING_SECONDS + seconds) + 1)
          .until(SETTLING_SECONDS + seconds);
    }

    private static String side(String team, String spots, int facing) {
      return Arrays.stream(spots.split(" "))
          .map(spot -> "  - {team: " + team + ", at: [" + spot + "], facing: " + facing + "}\n")
          .collect(Collectors.joining());
    }

    @Override
    public String toString() {
      return behaviour + " " + shows;
    }
  }

  static Stream<Scenario> attacking() {
    return Stream.of(
        new Scenario(
            "strike",
            "scores in an open goal",
            "at: [40, 3]",
            "38,3",
            "0,30",
            3,
            film -> film.last().game().ours() == 1),
        new Scenario(
            "runWithBall",
            "takes the ball up an empty pitch",
            "at: [-20, 0]",
            "-22,0",
            "40,30",
            5,
            film -> film.ball().x() > 0 && film.at(Team.OURS, 1).distanceTo(film.ball()) < 5),
        new Scenario(
            "passToBest",
            "finds the free player ahead",
            "at: [0, 10]",
            "20,-8 -1,10",
            "5,11 45,30 45,-30",
            2.5,
            film -> film.kickedBy(1)),
        new Scenario(
            "shield",
            "holds the ball from an opponent at its back",
            "at: [22, 0]",
            "22.5,0",
            "25,0 22.5,2.7 22.5,-2.7 19.8,0",
            0.6,
            film ->
                film.asked(1, Action.Shield.class)
                    && film.ball().distanceTo(film.at(Team.OURS, 1)) < 2),
        new Scenario(
            "clear",
            "kicks a ball away from a scramble at our goal",
            "at: [-45, 0]",
            "-45.6,0",
            "-44.3,0.6 -45.6,2.6 -45.6,-2.6 -48.2,0",
            2,
            film -> film.ball().x() > -35));
  }

  static Stream<Scenario> offTheBall() {
    return Stream.of(
        new Scenario(
            "intercept",
            "fetches a loose ball",
            "at: [-20, 20]",
            "-30,10",
            "40,0",
            3,
            film -> film.kickedBy(1)),
        new Scenario(
            "runIntoSpace",
            "steps away from a marker",
            "at: [-5, 0]",
            "20,-1 -25,0",
            "18,1 45,20 45,-20",
            1.8,
            film -> film.at(Team.OURS, 1).distanceTo(film.at(Team.THEIRS, 1)) > 4),
        new Scenario(
            "receive",
            "sprints to where a pass is called",
            "at: [0, 10]",
            "20,-8 -1,10",
            "5,11 45,30 45,-30",
            3,
            film ->
                film.of(1).stream()
                    .anyMatch(
                        decision ->
                            decision.intent().action() instanceof Action.Move move
                                && move.effort() == 1
                                && decision.belief().ball().orElseThrow().velocity().length()
                                    < 12)),
        new Scenario(
            "awaitTeam",
            "waits for somebody to pass to before it takes a kick-off",
            "at: [0, 0]",
            "-1,0",
            "20,0",
            12,
            film -> film.timeOf(Event.Type.KICK) - film.timeOf(Event.Type.RESTART) > 3));
  }

  static Stream<Scenario> defending() {
    return Stream.of(
        new Scenario(
            "block",
            "gets goal side of a dribbler",
            "at: [1, 0]",
            "-25,15",
            "1.6,0",
            2.5,
            film ->
                film.of(1).stream()
                    .anyMatch(
                        decision ->
                            decision.intent().action() instanceof Action.Move move
                                && move.to().x() < -2
                                && Math.abs(move.to().y()) < 1)),
        new Scenario(
            "closeDown",
            "joins in when an opponent has the ball beside it",
            "at: [-20, 0]",
            "-22.1,0 -21.9,1.3",
            "-19.4,0",
            1,
            film ->
                film.decisions().values().stream()
                    .flatMap(List::stream)
                    .anyMatch(
                        decision ->
                            !decision.role().equals("striker")
                                && decision.intent().action() instanceof Action.Intercept)),
        new Scenario(
            "tackle",
            "knocks the ball from an opponent's feet",
            "at: [-20, 0]",
            "-21.4,0",
            "-19.4,0",
            1,
            film -> film.asked(1, Action.Tackle.class) && film.ball().x() > -18),
        new Scenario(
            "mark",
            "stays with a forward",
            "at: [10, 0]",
            "-50,0 -4,4 -13,-5",
            "10.6,0 -9,-13",
            1.2,
            film -> film.at(Team.OURS, 3).distanceTo(film.at(Team.THEIRS, 2)) < 5.5),
        new Scenario(
            "holdShape",
            "takes a forward up to its place",
            "at: [10, 0]",
            "-50,0 -25,25 -10,0",
            "10.6,0",
            1.8,
            film -> film.at(Team.OURS, 2).x() > -23));
  }

  static Stream<Scenario> keeping() {
    return Stream.of(
        new Scenario(
            "cutAngle",
            "covers the near post",
            "at: [-42, 18]",
            "-50,-4 0,0 0,-20",
            "-41.4,18",
            2.5,
            film -> film.at(Team.OURS, 1).y() > 4.5),
        new Scenario(
            "save",
            "catches a ball before the forward gets it",
            "at: [-45, 2]",
            "-49,0 0,0 0,-20",
            "-37,4",
            2,
            film -> film.events(Event.Type.CATCH, Team.OURS).findAny().isPresent()));
  }

  static Stream<Scenario> knowing() {
    return Stream.of(
        new Scenario(
            "talk",
            "tells a teammate of an opponent at its back",
            "at: [10, 0]",
            "9,0 -30,0",
            "40,20",
            1,
            film ->
                film.of(1).stream()
                    .flatMap(decision -> decision.belief().players().stream())
                    .anyMatch(
                        other ->
                            other.number() == 2
                                && other.team() == Team.OURS
                                && other.error().spread() < 1)),
        new Scenario(
            "scan",
            "sees the ball in most cycles when it is near",
            "at: [-35, 0]",
            "-50,0 30,0 30,-20",
            "-34.4,0",
            2,
            film ->
                film.of(1).stream()
                        .filter(
                            decision ->
                                decision
                                    .belief()
                                    .ball()
                                    .filter(ball -> ball.age() < 0.05)
                                    .isPresent())
                        .count()
                    > 18),
        new Scenario(
            "seekBall",
            "turns round for a ball that was taken away",
            "at: [30, 0], moves: [{time: 1.5, to: [-40, 0]}]",
            "-10,0",
            "30.6,0",
            2.6,
            film ->
                film.of(1)
                        .get(film.truths().size() - 1)
                        .belief()
                        .ball()
                        .orElseThrow()
                        .position()
                        .x()
                    < -30));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource({"attacking", "offTheBall", "defending", "keeping", "knowing"})
  void goesRightOnlyWithItsBehaviour(Scenario scenario) {
    Playbook without =
        Film.with(KICKABOUT, "jury.yaml", "rules: {without: {drop: " + scenario.behaviour() + "}}");

    assertThat(scenario.play(KICKABOUT)).matches(scenario.goesRight(), "goes right with it");
    assertThat(scenario.play(without))
        .matches(scenario.goesRight().negate(), "goes wrong without it");
  }
}
