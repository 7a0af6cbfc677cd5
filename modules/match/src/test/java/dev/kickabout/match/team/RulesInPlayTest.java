package dev.kickabout.match.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.truth.Event;
import dev.kickabout.match.Match;
import dev.kickabout.match.Outcome;
import dev.kickabout.rules.RuleRecord;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.TruthEvents;
import dev.kickabout.simulator.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole teams under rules, judged on the truth. */
class RulesInPlayTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("kickabout.root"), "examples");
  private static final Playbook KICKABOUT = Playbook.load("kickabout");
  private static final Playbook PAPER = Playbook.load("paper");
  private static final String OPEN_GOAL =
      """
      objects: [{kind: ball, at: [1.5, 0]}, {kind: can, at: [3, -0.8]}, {kind: can, at: [3, 0.8]}]
      goals: [{between: [[3, -0.8], [3, 0.8]]}]
      players: [{at: [0.5, 0]}]
      """;

  private static Scene scene(String yaml) {
    return Scene.parse(new TextFile("scene.yaml", yaml));
  }

  private static Scene example(String name) {
    return Scene.load(EXAMPLES.resolve(name).resolve("scene.yaml").toString());
  }

  private static Playbook told(Playbook team, String... rules) {
    return team.told(Rulebook.ofOptions(List.of(rules)));
  }

  private static List<Integer> broken(Film film) {
    return film.outcome().rules().stream().map(RuleRecord::broken).toList();
  }

  private static List<Integer> touchesBeforeAGoal(Film film) {
    return film.until(film.timeOf(Event.Type.GOAL))
        .events(Event.Type.KICK, Team.OURS)
        .map(Event::number)
        .toList();
  }

  private static long passes(Film film) {
    TruthEvents events = TruthEvents.of(Optional.empty(), Team.OURS);
    return film.truths().stream()
        .flatMap(truth -> events.next(truth).stream())
        .filter(step -> step.step().has(PlayEvent.PASS))
        .count();
  }

  @Test
  void aLevelsGoalThatForbidsPassingIsKeptByTheWholeTeam() {
    Playbook alone =
        Film.with(
            KICKABOUT,
            "levels.yaml",
            "full-field: {adds: {striker: 'H(!ballpassed) & H(!balllost)'}}");

    Film free = Film.of(example("two-touch"), KICKABOUT, KICKABOUT, 3, 20);
    Film bound = Film.of(Scene.load("league-2d"), alone, PAPER, 1, 20);

    assertThat(passes(free)).isGreaterThan(3);
    assertThat(broken(free)).containsExactly(0);
    assertThat(passes(bound)).isZero();
    assertThat(bound.events(Event.Type.KICK, Team.OURS)).hasSizeGreaterThan(3);
  }

  @Test
  void theShieldHoldsThePapersTeamToARuleToo() {
    Scene field = Scene.load("spl");
    Film free = Film.of(field, PAPER, PAPER, 1, 90);
    Film bound = Film.of(field, told(PAPER, "!(in 1 their-third)"), PAPER, 1, 90);
    ToDoubleFunction<Film> farthest =
        film ->
            film.truths().stream()
                .mapToDouble(truth -> Film.at(truth, Team.OURS, 1).x())
                .max()
                .orElseThrow();

    assertThat(farthest.applyAsDouble(free)).isGreaterThan(1.5);
    assertThat(farthest.applyAsDouble(bound)).isBetween(0.0, 1.5);
    assertThat(broken(bound)).containsExactly(0);
  }

  @Test
  void everyoneTouchesTheBallBeforeTheGoal() {
    Film film =
        Film.of(
            example("everyone-touches"),
            Playbook.load(EXAMPLES.resolve("everyone-touches").toString()),
            PAPER,
            1,
            300);

    assertThat(touchesBeforeAGoal(film)).contains(1, 2, 3);
    assertThat(film.outcome().achieved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 4})
  void dummiesAreNoTeammatesAndTheChallengeIsMet(long seed) {
    Film film = Film.of(example("passing-challenge"), KICKABOUT, PAPER, seed, 300);

    assertThat(passes(film.until(film.timeOf(Event.Type.GOAL)))).isGreaterThanOrEqualTo(3);
    assertThat(film.outcome().achieved()).isTrue();
    List<Decision> decisions = film.of(1);
    assertThat(
            decisions.stream()
                .filter(
                    decision ->
                        decision.belief().players().stream()
                                .filter(other -> other.team() == Team.OURS && other.age() < 0.5)
                                .count()
                            > 1))
        .hasSizeLessThan(decisions.size() / 10);
  }

  @Test
  void aBallInTheBoxIsTakenOutBeforeItIsShotIn() {
    Film film =
        Film.of(
            example("long-shots"),
            Playbook.load(EXAMPLES.resolve("long-shots").toString()),
            PAPER,
            1,
            300);

    assertThat(touchesBeforeAGoal(film)).hasSizeGreaterThan(1);
    assertThat(film.outcome().achieved()).isTrue();
  }

  @Test
  void aRondoCountsPassesAndItsDefenderTries() {
    Scene rondo = scene(example("rondo").yaml().replace("= 10", "= 3"));
    Film film = Film.of(rondo, KICKABOUT, KICKABOUT, 1, 90);

    assertThat(film.events(Event.Type.GOAL, Team.OURS))
        .isNotEmpty()
        .allMatch(point -> point.detail().equals("point"));
    assertThat(passes(film.until(film.timeOf(Event.Type.GOAL)))).isEqualTo(3);
    assertThat(film.truths())
        .anyMatch(
            truth ->
                Film.at(truth, Team.THEIRS, 1).distanceTo(truth.ball().orElseThrow().position())
                    < 0.6);
  }

  @Test
  void withNothingToScoreAnOpponentStillPlaysTheBall() {
    Scene scene =
        scene(
            "{objects: [{kind: ball, at: [0, 0]}], players: [{at: [-4, 0]}, {team: theirs, at: [1, 0]}]}");

    Film film =
        Film.of(scene, KICKABOUT, Playbook.load(Match.usualOpponent(List.of(scene))), 1, 25);

    assertThat(film.events(Event.Type.KICK, Team.THEIRS)).isNotEmpty();
    assertThat(scene.isMatch()).isFalse();
  }

  @Test
  void aGoalWithARuleBrokenIsNotAchieved() {
    Film film =
        Film.of(scene(OPEN_GOAL), told(KICKABOUT, "!throughout(2 s, !touch)"), PAPER, 1, 60);

    assertThat(film.outcome().ours()).isOne();
    assertThat(film.outcome().rules().get(0).breaches().get(0).time()).isBetween(2.0, 2.2);
    assertThat(film.outcome().achieved()).isFalse();
  }

  @Test
  void norIsAGoalThatFollowsAnEpisodeWhichBrokeItsFormula() {
    Playbook shy =
        Film.with(
            Film.with(KICKABOUT, "bindings.yaml", "fluents: {hemmed-in: near can}"),
            "levels.yaml",
            "one-goal: {adds: 'O(goalscored) & H(!hemmed-in)'}");
    String carried =
        OPEN_GOAL.replace("{at: [0.5, 0]}", "{at: [0.5, 0], moves: [{time: 9, to: [2.6, -0.8]}]}");

    Outcome outcome = Film.of(scene(carried), shy, PAPER, 1, 90).outcome();

    assertThat(outcome.ours()).isPositive();
    assertThat(outcome.achieved()).isFalse();
  }

  @Test
  void aGoalInADefeatIsNotAchieved() {
    Scene losing =
        scene(
            OPEN_GOAL.replace("[{at: [0.5, 0]}]", "[{at: [0.5, 0]}, {team: theirs, at: [-5, 5]}]")
                + "point: {theirs: restart & count(restart) <= 4}");

    Outcome outcome = Film.of(losing, KICKABOUT, PAPER, 1, 50).outcome();

    assertThat(outcome.ours()).isPositive().isLessThan(outcome.theirs());
    assertThat(outcome.achieved()).isFalse();
  }

  @Test
  void aBallBehindTheGoalIsBroughtRoundToItsFront() {
    Film film = Film.of(scene(OPEN_GOAL.replace("[1.5, 0]", "[3.8, 0]")), KICKABOUT, PAPER, 1, 180);

    assertThat(film.until(film.timeOf(Event.Type.GOAL)).ball().x()).isLessThan(3);
    assertThat(film.outcome().achieved()).isTrue();
  }
}
