package dev.kickabout.match.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Short matches, in which the team must win, keep the rules and hold its roles. */
class TeamMatchTest {
  private static final Playbook KICKABOUT = Playbook.load("kickabout");
  private static final Playbook PAPER = Playbook.load("paper");
  private static final Predicate<String> ILLEGAL_POSITION = foul -> foul.contains("position");
  private static final Film STADIUM = Film.of(Scene.load("stadium"), KICKABOUT, PAPER, 1, 240);

  @Test
  void beatsThePapersTeamInTheStadium() {
    assertThat(STADIUM.outcome().ours()).isGreaterThan(STADIUM.outcome().theirs());
  }

  @Test
  void nobodyTakesTheStrikersRoleAndGivesItBackOverAndOver() {
    STADIUM
        .decisions()
        .forEach(
            (number, decisions) -> {
              long turns =
                  IntStream.range(1, decisions.size())
                      .filter(
                          cycle ->
                              isStriker(decisions.get(cycle))
                                  && !isStriker(decisions.get(cycle - 1)))
                      .count();
              assertThat(turns).as("turns of player %d in four minutes", number).isLessThan(24);
            });
  }

  @Test
  void everyRoleIsGivenTasksByAPolicy() {
    Map<String, Double> shareWithTask =
        STADIUM.decisions().values().stream()
            .flatMap(List::stream)
            .collect(
                Collectors.groupingBy(
                    Decision::role,
                    Collectors.averagingInt(decision -> decision.task().isEmpty() ? 0 : 1)));

    assertThat(shareWithTask)
        .containsOnlyKeys("keeper", "striker", "defender", "supporter")
        .allSatisfy((role, share) -> assertThat(share).isGreaterThan(0.9));
  }

  @Test
  void theTakerOfAKickOffLeavesTheNextTouchToAnother() {
    List<Event> kicks =
        STADIUM.truths().stream()
            .flatMap(truth -> truth.events().stream())
            .filter(event -> event.type() == Event.Type.KICK)
            .limit(2)
            .toList();

    assertThat(kicks).hasSize(2).doesNotHaveDuplicates();
  }

  @Test
  void humanoidsSpeakWithinTheirBudgetAndStandWhereTheyMay() {
    Film match = Film.of(Scene.load("spl-match"), KICKABOUT, PAPER, 1, 120);

    long said =
        match.decisions().values().stream()
            .flatMap(List::stream)
            .filter(decision -> decision.intent().say().isPresent())
            .count();
    assertThat(said).isBetween(20L, 120L);
    assertThat(match.events(Event.Type.FOUL, Team.OURS).map(Event::detail))
        .noneMatch(ILLEGAL_POSITION);
  }

  @Test
  void humanoidsWhoChaseTheBallBeforeTheKickOffAreCalledForIt() {
    Playbook eager =
        Film.with(
            KICKABOUT,
            "jury.yaml",
            "rules: {eager: {use: reachBall, drop: [takePlace, holdShape, keepDistance]}}");
    assertThat(
            Film.of(Scene.load("spl-match"), eager, PAPER, 1, 5)
                .events(Event.Type.FOUL, Team.OURS)
                .map(Event::detail))
        .anyMatch(ILLEGAL_POSITION);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.66, -0.2, 0.5})
  void aBallOnOurGoalLineIsNotKickedIn(double y) {
    String yaml =
        """
        format: 1
        pitch: spl
        objects:
          - {kind: ball, at: [-4.54, %s]}
        players:
          - {team: ours, at: [-3.2, 0], facing: 180}
          - {team: theirs, at: [-2.6, 1.2], facing: 180}
        """
            .formatted(y);
    Film match = Film.of(Scene.parse(new TextFile("line", yaml)), KICKABOUT, PAPER, 1, 8);
    assertThat(match.of(1))
        .filteredOn(
            decision ->
                decision.belief().ball().filter(ball -> ball.position().x() < -4.5).isPresent())
        .extracting(decision -> decision.intent().action())
        .filteredOn(Action.Kick.class::isInstance)
        .isNotEmpty()
        .allSatisfy(kick -> assertThat(Math.cos(((Action.Kick) kick).direction())).isPositive());
  }

  @Test
  void oneOfAPairCoversTheGoalAtTheirKickOff() {
    String yaml =
        """
        format: 1
        pitch: spl
        objects:
          - {kind: ball, at: [3.5, 0]}
        players:
          - {team: ours, at: [2.5, 0]}
          - {team: ours, at: [-1, 1]}
          - {team: theirs, at: [-3, -2.5]}
        """;
    Film match = Film.of(Scene.parse(new TextFile("pair", yaml)), KICKABOUT, PAPER, 1, 30);
    assertThat(match.truths())
        .filteredOn(truth -> truth.game().mode() == PlayMode.KICK_OFF)
        .filteredOn(truth -> truth.game().restart() == Team.THEIRS)
        .flatExtracting(Truth::players)
        .filteredOn(player -> player.team() == Team.OURS && player.number() == 2)
        .isNotEmpty()
        .allSatisfy(player -> assertThat(player.pose().position().x()).isLessThan(-2.5));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void theSpheresKickOffGoesToATeammate(long seed) {
    Film match = Film.of(Scene.load("stadium"), KICKABOUT, PAPER, seed, 24);
    List<Event> kicks =
        match.truths().stream()
            .flatMap(truth -> truth.events().stream())
            .filter(event -> event.type() == Event.Type.KICK)
            .distinct()
            .limit(2)
            .toList();
    assertThat(kicks).extracting(Event::team).containsExactly(Team.OURS, Team.OURS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-passing", "no-speech", "no-defence", "no-marking", "draw-sample"})
  void eachBenchmarkTeamPlaysOtherwiseThanKickabout(String name) {
    Playbook team =
        Playbook.load(
            Path.of(System.getProperty("kickabout.root"), "dev", "benchmarks", "teams", name)
                .toString());

    assertThat(opening(team)).isNotEqualTo(opening(KICKABOUT));
  }

  @Test
  void theSameTeamOpensTheSameWay() {
    assertThat(opening(Playbook.load("kickabout"))).isEqualTo(opening(KICKABOUT));
  }

  private static List<String> opening(Playbook team) {
    return Film.of(Scene.load("stadium"), team, PAPER, 1, 16).decisions().values().stream()
        .flatMap(List::stream)
        .map(decision -> decision.goal() + decision.intent())
        .toList();
  }

  private static boolean isStriker(Decision decision) {
    return decision.role().equals("striker");
  }
}
