package dev.kickabout.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.game.GameState;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import dev.kickabout.simulator.Simulation;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoloPlayTest {
  private static final String CANS =
      "- {kind: can, at: [3, -0.7]%s}\n- {kind: can, at: [3, 0.7]%s}\n";

  private static Outcome play(String objects) {
    String yaml =
        "players: [{team: ours, at: [-1, 0], facing: 90}]\ngoals: [{between: [[3, -0.7], [3, 0.7]], scores_for: ours}]\nobjects:\n"
            + objects;
    return Match.of(Scene.parse(new TextFile("test.yaml", yaml)), Playbook.load("kickabout"), 1)
        .play();
  }

  private static Stream<String> levels(Outcome outcome) {
    return outcome.levels().stream().map(Outcome.LevelChange::level).dropWhile("no-ball"::equals);
  }

  @ParameterizedTest(name = "{0} in {1}")
  @CsvSource({
    "kickabout, ball, ball, 0",
    "kickabout, posts, one-goal, 1",
    "kickabout, cans, one-goal, 1",
    "kickabout, two-goals, two-goals, 1",
    "kickabout, spl, full-field, 1",
    "paper, ball, ball, 0",
    "paper, cans, one-goal, 1",
    "paper, two-goals, two-goals, 1",
    "paper, spl, full-field, 1"
  })
  void findsTheGameAndPlaysIt(String team, String scene, String level, int goals) {
    Outcome outcome = Match.of(Scene.load(scene), Playbook.load(team), 2).play();
    assertThat(outcome.level()).isEqualTo(level);
    assertThat(outcome.achieved()).isTrue();
    assertThat(List.of(outcome.ours(), outcome.theirs())).containsExactly(goals, 0);
    assertThat(outcome.seconds()).isLessThan(180);
  }

  @Test
  void aLoneSphereRecognisesItsLeaguesPitch() {
    String yaml =
        "{pitch: sphere-2006, body: sphere, objects: [{kind: ball, at: [30, 10]}], players: [{team: ours, at: [-5, 0]}]}";
    Outcome outcome =
        Match.of(Scene.parse(new TextFile("alone.yaml", yaml)), Playbook.load("kickabout"), 1)
            .play();
    assertThat(outcome.level()).isEqualTo("full-field");
    assertThat(outcome.achieved()).isTrue();
  }

  @Test
  void aJuryThatDropsTheStreetsKicksLeavesTheBallAlone() {
    Playbook shy =
        Playbook.load("kickabout")
            .extendedBy(
                new PlaybookFiles(
                    "shy", Map.of("jury.yaml", "rules: {shy: {drop: [shoot, carryBall]}}")));
    assertThat(Match.of(Scene.load("cans"), shy, 2).play().ours()).isZero();
  }

  @ParameterizedTest(name = "the ball at {0} gives {1} goals")
  @CsvSource({"'[-2, -1.5]', 1", "'[0, 0]', 0"})
  void carriedToItsMirrorImageItKicksOnlyOnEvidenceOfItsEnd(String ball, int goals) {
    String yaml =
        "{pitch: spl, objects: [{kind: ball, at: %s}], players: [{team: ours, at: [-3.5, 2], facing: 0, moves: [{time: 9, to: [3, -1.7], facing: 180}]}]}";
    Scene scene = Scene.parse(new TextFile("carried.yaml", yaml.formatted(ball)));
    Outcome outcome = Match.of(scene, Playbook.load("kickabout"), 1).play();
    assertThat(List.of(outcome.ours(), outcome.theirs())).containsExactly(goals, 0);
  }

  @Test
  void cansPutDownRaiseTheLevel() {
    Outcome outcome = play("- {kind: ball, at: [1, 0.5]}\n" + CANS.formatted("", ", from: 40"));
    assertThat(levels(outcome)).containsExactly("ball", "one-goal");
    assertThat(outcome.levels().get(outcome.levels().size() - 1).time()).isBetween(40.0, 55.0);
    assertThat(outcome.ours()).isOne();
  }

  @Test
  void aCanTakenAwayLowersTheLevelAndSaysWhy() {
    Outcome outcome = play("- {kind: ball, at: [1, 0.5]}\n" + CANS.formatted("", ", until: 14"));
    assertThat(levels(outcome)).endsWith("one-goal", "ball");
    assertThat(outcome.achieved()).isTrue();
    assertThat(outcome.fits().get(2).refusal()).isEqualTo("only one post");
  }

  @Test
  void aStolenBallIsFoundAgain() {
    Outcome outcome =
        play(
            "- {kind: ball, at: [1, 0.5], moves: [{time: 14, to: [-1, -2]}]}\n"
                + CANS.formatted("", ""));
    assertThat(outcome.level()).isEqualTo("one-goal");
    assertThat(outcome.achieved()).isTrue();
  }

  @Test
  void withNoBallNothingIsAchieved() {
    Outcome outcome = play(CANS.formatted("", ""));
    assertThat(levels(outcome)).isEmpty();
    assertThat(outcome.achieved()).isFalse();
    assertThat(outcome.seconds()).isEqualTo(180);
  }

  @Test
  void theJudgeGoesByTheTruthAndNotByTheBelief() {
    Playbook playbook = Playbook.load("kickabout");
    Simulation simulation = new Simulation(Scene.load("ball"), 1, OptionalDouble.empty());
    Seat seat = simulation.seats().get(0);
    OutcomeJudge outcomeJudge =
        new OutcomeJudge(Match.of(Scene.load("ball"), playbook, 1), seat, simulation);
    Match.of(Scene.load("ball"), playbook, 1)
        .play(
            new Spectator() {
              @Override
              public void cycle(Truth truth, Decision first) {
                // The player believes that it gets to the ball, while in this truth nobody moves.
                outcomeJudge.observe(simulation.truth(), simulation.percept(seat), first);
              }
            });
    assertThat(outcomeJudge.outcome(GameState.FREE_PLAY, List.of(), List.of()))
        .matches(outcome -> outcome.level().equals("ball") && !outcome.achieved());
  }
}
