package dev.kickabout.agent.internal.executive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.HeardSketch;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.context.EpisodeMark;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.planner.Domain;
import dev.kickabout.planner.Formula;
import dev.kickabout.planner.OpenTask;
import dev.kickabout.planner.Policy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExecutiveTest {
  private static final OpenTask TASK =
      OpenTask.ground(
          Domain.parse(
              """
              (define (domain ball) (:predicates (passed) (scored) (open) (lost))
                (:action shoot :precondition (open) :effect (oneof (scored) (not (open))))
                (:action carry :effect (oneof (open) (and)))
                (:action pass :effect (oneof (and (passed) (open)) (and))))
              """,
              "domain"),
          Map.of(),
          Set.of(),
          Set.of("passed", "scored", "open", "lost"));

  private final Stage stage = new Stage();
  private final Set<String> holding = new HashSet<>(Set.of("open"));
  private final List<String> news = new ArrayList<>();
  private final List<String> broken = new ArrayList<>();
  private final List<Integer> plannedAfter = new ArrayList<>();
  private int lostInEpisode = -1;
  private final Executive executive =
      new Executive(
          TASK.atoms().stream()
              .<Predicate<Situation>>map(atom -> situation -> holds(atom.name()))
              .toList(),
          Map.of(
              "shoot",
              Set.of(Option.Aim.SHOT),
              "carry",
              Set.of(Option.Aim.CARRY),
              "pass",
              Set.of(Option.Aim.PASS)),
          new Executive.Listener() {
            @Override
            public void news(String phrase) {
              news.add(phrase);
            }

            @Override
            public void broken(Goal goal, String part) {
              broken.add(part);
            }

            @Override
            public void planned(Goal goal, List<BitSet> history, BitSet state, Policy policy) {
              plannedAfter.add(history.size());
            }
          });

  private boolean holds(String predicate) {
    return predicate.equals("lost")
        ? lostInEpisode == executive.episode().number()
        : holding.contains(predicate);
  }

  private static List<Goal> goal(String text) {
    Formula formula = Formula.parse(text, "goal", 0);
    return List.of(new Goal(text, formula, TASK.goal(formula)));
  }

  private static Option option(Outcome.Result result, double value) {
    return new Option(
        "any",
        new Action.Kick(0, 1, 0, 0),
        FieldPoint.ORIGIN,
        1,
        List.of(Outcome.of(result, 1, FieldPoint.ORIGIN)),
        value);
  }

  private String task(List<Goal> goals, double shot, double carry, double pass) {
    stage.offer(
        option(Outcome.Result.SCORED, shot),
        option(Outcome.Result.KEPT, carry),
        option(Outcome.Result.PASSED, pass));
    return executive
        .advance(goals, stage.next(), Sketch.NONE)
        .task()
        .map(Task::action)
        .orElse("none");
  }

  @Test
  void amongThePermittedActionsTheBestOptionDecides() {
    List<Goal> score = goal("O(scored)");

    assertThat(List.of(task(score, 3, 2, 1), task(score, 1, 3, 2), task(score, 1, 2, 3)))
        .containsExactly("shoot", "carry", "pass");
  }

  @Test
  void anActionThatTheGoalForbidsIsNotTakenHoweverGoodItsOption() {
    List<Goal> alone = goal("O(scored) & H(!passed)");
    assertThat(task(alone, 1, 2, 9)).isEqualTo("carry");

    stage.offer(option(Outcome.Result.PASSED, 9));

    assertThat(executive.advance(alone, stage.next(), Sketch.NONE).task()).isEmpty();
  }

  @Test
  void whatTheGoalAsksForIsPursuedAndThenTheChoiceIsFreeAgain() {
    List<Goal> passFirst = goal("O(scored) & H(scored -> Y(O(passed)))");
    assertThat(task(passFirst, 3, 2, 1)).isEqualTo("pass");

    holding.add("passed");

    assertThat(task(passFirst, 3, 2, 1)).isEqualTo("shoot");
  }

  @Test
  void aViolatedGoalBeginsAnEpisodeWithNoCycleLeftWithoutATask() {
    List<Goal> careful = goal("O(scored) & H(!lost)");
    task(careful, 3, 2, 1);
    lostInEpisode = 0;

    assertThat(task(careful, 3, 2, 1)).isEqualTo("shoot");
    assertThat(executive.episode().number()).isOne();
    assertThat(news).contains("goal violated beyond repair; a new episode begins");
    assertThat(broken).containsExactly("H(!lost)");
  }

  @Test
  void aGoalThatHoldsIsMetAndEndsTheEpisode() {
    holding.add("scored");

    assertThat(executive.advance(goal("O(scored)"), stage.next(), Sketch.NONE).met()).isTrue();
    assertThat(executive.episode().number()).isOne();
  }

  @Test
  void aGoalThatGoesOnHoldingIsNewsOnceAndItsTimeIsKept() {
    List<Goal> score = goal("O(scored)");
    holding.add("scored");
    task(score, 1, 1, 1);
    task(score, 1, 1, 1);
    assertThat(news).containsOnlyOnce("goal met");
    assertThat(executive.episode()).isEqualTo(new EpisodeMark(2, 0.2, 0.2));
  }

  @Test
  void aRestartBeginsOneEpisodeInWhichThePastIsForgotten() {
    List<Goal> passFirst = goal("O(scored) & H(scored -> Y(O(passed)))");
    holding.add("passed");
    task(passFirst, 3, 2, 1);
    holding.remove("passed");
    assertThat(task(passFirst, 3, 2, 1)).isEqualTo("shoot");
    stage.game(PlayMode.KICK_IN, Team.OURS);
    task(passFirst, 3, 2, 1);
    assertThat(task(passFirst, 3, 2, 1)).isEqualTo("pass");
    stage.game(PlayMode.PLAY_ON, Team.NEITHER);
    task(passFirst, 3, 2, 1);
    assertThat(executive.episode().number()).isOne();
  }

  @Test
  void itPlansAgainOnlyFromAStateThatNoPolicyCovers() {
    List<Goal> score = goal("O(scored)");
    task(score, 3, 2, 1);
    holding.remove("open");
    assertThat(task(score, 3, 2, 1)).isEqualTo("carry");
    assertThat(plannedAfter).containsExactly(0);
    assertThat(news).isEmpty();
  }

  @Test
  void aSearchThatOutrunsItsBudgetGoesOnInTheNextCycles() {
    List<Goal> passFirst = goal("O(scored) & H(scored -> Y(O(passed)))");
    stage.set("planning.states-a-cycle", 1);
    List<String> tasks =
        Stream.generate(() -> task(passFirst, 3, 2, 1)).limit(60).distinct().toList();
    assertThat(tasks).containsExactly("none", "pass");
  }

  @Test
  void theFirstGoalThatHasAPolicyApplies() {
    List<Goal> goals = Stream.concat(goal("O(lost)").stream(), goal("O(passed)").stream()).toList();
    assertThat(executive.advance(goals, stage.next(), Sketch.NONE).goal()).contains(goals.get(1));
    assertThat(executive.advance(goals.subList(0, 1), stage.next(), Sketch.NONE).goal()).isEmpty();
  }

  @Test
  void aWatcherIsToldEachSubformulaAndWhereInThePolicyThePlayerIs() {
    HeardSketch sketch = new HeardSketch();
    executive.advance(goal("O(scored) & H(!lost)"), stage.next(), sketch);
    Explanation.Policy policy = sketch.only(Explanation.Policy.class);
    assertThat(sketch.only(Explanation.Formula.class).parts())
        .contains(
            new Explanation.Subformula("O(scored)", 1, false),
            new Explanation.Subformula("H(!lost)", 1, true));
    assertThat(policy.nodes().get(policy.current())).isEqualTo("(shoot)");
    assertThat(policy.edges()).extracting(edge -> policy.nodes().get(edge.to())).contains("goal");
  }
}
