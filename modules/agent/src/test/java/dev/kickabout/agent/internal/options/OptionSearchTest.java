package dev.kickabout.agent.internal.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.behaviour.OptionSource;
import dev.kickabout.agent.behaviour.Valuation;
import dev.kickabout.agent.internal.PlainBody;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Traits;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player at the ball chooses, in positions where any coach would agree. */
class OptionSearchTest {
  private final Stage stage = new Stage().rival(1, 4.3, 0);

  private static Rules ruling(Function<Option, Ruling> rulings) {
    return new Rules() {
      @Override
      public Ruling on(Option option) {
        return rulings.apply(option);
      }
    };
  }

  private static Rules forbidding(Option.Aim aim) {
    return ruling(
        option -> option.aim() == aim ? new Ruling(false, 1, "no", 1, 0, true, 0) : Ruling.FREE);
  }

  @Test
  void nearTheGoalItShootsAtTheSideThatTheKeeperHasLeft() {
    Option shot = Searched.on(stage.atBall(3.3, 0).rival(1, 4.3, 0.45)).best();
    assertThat(shot.aim()).isEqualTo(Option.Aim.SHOT);
    assertThat(shot.to().y()).isBetween(-0.7, -0.1);
    assertThat(shot.chance()).isGreaterThan(0.8);
    assertThat(((Action.Kick) shot.action()).direction())
        .isEqualTo(shot.from().directionTo(shot.to()));
  }

  @Test
  void aShotIsSetUpToFullSpeedOnlyWhereASecondTouchIsAllowed() {
    stage.atBall(3.3, 0).rival(1, 4.3, 0.45).set("search.one-touch", 0.7);
    Rules oneTouch =
        new Rules() {
          @Override
          public boolean mayTouchTwice(FieldPoint at, double inSeconds) {
            return false;
          }
        };
    ToDoubleFunction<Rules> hardest =
        rules ->
            new OptionSearch(
                    Searched.on(stage, rules).analysis(),
                    new Extensions(List.of(), List.of(), Optional.empty()),
                    option -> 0)
                .contestedShots()
                .mapToDouble(shot -> ((Action.Kick) shot.action()).speed())
                .max()
                .orElseThrow();
    double full = PlainBody.WALKER.build().kickSpeed();
    assertThat(hardest.applyAsDouble(Rules.NONE)).isEqualTo(full);
    assertThat(hardest.applyAsDouble(oneTouch)).isCloseTo(0.7 * full, within(1e-9));
  }

  @Test
  void inItsOwnHalfWithRoomItCarriesTheBallForwardAndHasNoShot() {
    Searched searched = Searched.on(stage.atBall(-2, 0));
    assertThat(searched.aims()).containsExactly(Option.Aim.CARRY);
    assertThat(searched.best().to().x()).isGreaterThan(-1.3);
  }

  @Test
  void underPressureItPassesToTheFreeTeammateAndNotTheMarkedOne() {
    stage.atBall(0, 0).rival(2, 0.6, 0).mate(3, 1.2, 2).mate(4, 1.2, -2).rival(3, 0.8, -1.4);
    Searched searched = Searched.on(stage);
    assertThat(searched.best().intended().shirt()).isEqualTo(3);
    assertThat(searched.aims())
        .startsWith(Option.Aim.PASS)
        .contains(Option.Aim.SHIELD, Option.Aim.CLEARANCE);
  }

  @Test
  void nobodyPassesToTheKeeperOrToAPlayerWhoIsOffside() {
    stage.atBall(0, 0).mate(1, -2, 0).mate(3, 2, 1).rival(2, 1.5, -2.5);
    assertThat(Searched.on(stage).best(Option.Aim.PASS)).isPresent();
    assertThat(Searched.on(stage.withOffside()).best(Option.Aim.PASS)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"KICK_IN, false", "INDIRECT_FREE_KICK, false", "KICK_OFF, false", "FREE_KICK, true"})
  void theTakerOfARestartNeverCarriesAndShootsOnlyWhereAGoalWouldCount(
      PlayMode mode, boolean shoots) {
    Searched searched = Searched.on(stage.atBall(3, 0.5).mate(3, 2.5, -1.5).game(mode, Team.OURS));
    assertThat(searched.aims())
        .contains(Option.Aim.PASS)
        .doesNotContain(Option.Aim.CARRY, Option.Aim.SHIELD);
    assertThat(searched.aims().contains(Option.Aim.SHOT)).isEqualTo(shoots);
  }

  @Test
  void aBodyThatKicksOnlyAheadDoesNotKickOffBackward() {
    stage.atBall(0, 0).mate(3, -2.5, 0).game(PlayMode.KICK_OFF, Team.OURS);
    assertThat(Searched.on(stage).best(Option.Aim.PASS)).isPresent();
    assertThat(
            Searched.on(stage.body(new PlainBody("ball", 0.05, Traits.walker(0, 0))))
                .best(Option.Aim.PASS))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.6, 0, 0.7, 1.5})
  void noOptionInFrontOfOurGoalRunsIntoIt(double y) {
    Searched searched =
        Searched.on(stage.ball(-4, y).self(-3.8, y).rival(2, -3.4, y).mate(3, -4.3, -2));
    assertThat(searched.finder().all(searched.situation()))
        .filteredOn(option -> option.action() instanceof Action.Kick)
        .isNotEmpty()
        .allSatisfy(
            option -> {
              Action.Kick kick = (Action.Kick) option.action();
              FieldPoint rest =
                  PlainBody.WALKER.positionAfter(
                      option.from(),
                      Vector.polar(kick.speed(), kick.direction()),
                      Double.POSITIVE_INFINITY);
              assertThat(Stage.PITCH.goalOf(Team.OURS).crossing(new Segment(option.from(), rest)))
                  .isEmpty();
            });
  }

  @Test
  void whatTheRulesForbidIsNoOption() {
    stage.atBall(3.3, 0).rival(1, 4.3, 0.45);
    assertThat(Searched.on(stage, forbidding(Option.Aim.SHOT)).aims())
        .isNotEmpty()
        .doesNotContain(Option.Aim.SHOT);
  }

  @Test
  void aPointAddsToAValueAndARegretOrASetbackTakesAway() {
    stage.atBall(-2, 0).set("search.loyalty", 0);
    ToDoubleFunction<Ruling> value =
        ruling -> Searched.on(stage, ruling(option -> ruling)).best().value();
    double free = value.applyAsDouble(Ruling.FREE);
    assertThat(value.applyAsDouble(new Ruling(true, 0, "", 0, 0, true, 0.5)))
        .isCloseTo(free + 0.5, within(1e-9));
    assertThat(value.applyAsDouble(new Ruling(true, 0, "", 0.5, 0, true, 0)))
        .isCloseTo(free - 0.15, within(1e-9));
    assertThat(value.applyAsDouble(new Ruling(true, 0, "", 0, 2, true, 0)))
        .isLessThan(value.applyAsDouble(new Ruling(true, 0, "", 0, 1, true, 0)))
        .isLessThan(free);
  }

  @Test
  void aSecondPassAddsToTheFirstOnlyWhereTheRulesPermitIt() {
    stage
        .body(PlainBody.RUNNER)
        .atBall(-3.3, 2)
        .mate(3, -0.8, 2)
        .mate(4, 1.6, 1)
        .rival(1, 4.4, -0.6)
        .set("search.lead", 0.5);
    Rules noSecond =
        new Rules() {
          @Override
          public boolean permitOnward(Option first, int shirt, FieldPoint to) {
            return false;
          }
        };
    double chained = Searched.on(stage).best(Option.Aim.PASS).orElseThrow().value();
    double forbidden = Searched.on(stage, noSecond).best(Option.Aim.PASS).orElseThrow().value();
    double single =
        Searched.on(stage.set("search.chain", 0)).best(Option.Aim.PASS).orElseThrow().value();
    assertThat(chained).isGreaterThan(single);
    assertThat(forbidden).isEqualTo(single);
  }

  @Test
  void itStaysWithAChoiceThatHasBecomeALittleWorseButNotAfterAPause() {
    OptionFinder finder = Searched.finder(List.of(), List.of());
    IntSupplier receiver =
        () ->
            new Searched(finder, stage.next())
                .best(Option.Aim.PASS)
                .orElseThrow()
                .intended()
                .shirt();
    stage.atBall(-1, 0).mate(3, 0.55, 1.5).mate(4, 0.5, -1.5);
    assertThat(receiver.getAsInt()).isEqualTo(3);
    stage.mate(3, 0.45, 1.5);
    assertThat(receiver.getAsInt()).isEqualTo(3);
    IntStream.range(0, 3).forEach(cycle -> stage.next());
    assertThat(receiver.getAsInt()).isEqualTo(4);
  }

  @Test
  void aShieldedBallIsWorthLessTheLongerItIsHeld() {
    Valuation onlyShielding =
        (situation, option) -> option.aim() == Option.Aim.SHIELD ? option.value() : -1;
    OptionFinder finder = Searched.finder(List.of(), List.of(onlyShielding));
    stage.atBall(0, 0).rival(2, 0.6, 0);
    List<Option> held =
        Stream.generate(() -> new Searched(finder, stage.next()).best()).limit(10).toList();
    assertThat(held)
        .extracting(Option::action)
        .containsOnly(new Action.Shield(new FieldPoint(0.6, 0)));
    assertThat(held.get(9).chance()).isLessThan(held.get(0).chance());
    assertThat(held.get(0).chance()).isEqualTo(0.7);
  }

  @Test
  void aUsersOptionIsValuedAndChosenLikeAnyOther() {
    OptionSource trick =
        (situation, ball) ->
            List.of(
                Option.of(
                    "trick",
                    new Action.Kick(0, 1, 0, 0.1),
                    ball,
                    1,
                    Outcome.of(Outcome.Result.SCORED, 0.9, Stage.THEIR_GOAL),
                    ball));
    Option best =
        new Searched(Searched.finder(List.of(trick), List.of()), stage.atBall(-2, 0).next()).best();
    assertThat(best.kind()).isEqualTo("trick");
    assertThat(best.value()).isBetween(0.85, 0.9);
  }

  @Test
  void onTheStreetItCarriesTheBallInFrontOfTheGoalAndThenShoots() {
    Stage street = new Stage().street();
    Option carry = Searched.on(street.atBall(-1, 3)).best();
    Option round = Searched.on(street.atBall(5.5, 0.2)).best();
    Option shot = Searched.on(street.atBall(3, 0)).best();
    assertThat(carry.aim()).isEqualTo(Option.Aim.CARRY);
    assertThat(carry.to().distanceTo(Stage.THEIR_GOAL)).isLessThan(4);
    assertThat(round.aim()).as("from behind, a goal does not count").isEqualTo(Option.Aim.CARRY);
    assertThat(round.to().x()).isLessThan(4.5);
    assertThat(shot.to()).isEqualTo(Stage.THEIR_GOAL);
    assertThat(shot.chance()).isGreaterThan(0.99);
  }

  @Test
  void aSupporterOffersItselfOnTheSideWhereAPassCanComeAndNowhereForbidden() {
    stage.self(0, 0).ball(-2, 0).mate(3, -2.2, 0).rival(2, -0.8, 0.15);
    Rules leftOnly =
        ruling(
            option ->
                option.to().y() < 0.5 ? new Ruling(false, 1, "no", 1, 0, true, 0) : Ruling.FREE);
    assertThat(move(Searched.on(stage)).orElseThrow().y()).isLessThan(-0.5);
    assertThat(move(Searched.on(stage, leftOnly)).orElseThrow().y()).isGreaterThan(0.5);
    assertThat(move(Searched.on(stage.line("defence")))).isEmpty();
    assertThat(move(Searched.on(stage.line("attack").mate(3, -4, 2.5).rival(2, -1.8, 0))))
        .as("while they have the ball")
        .isEmpty();
  }

  private static Optional<FieldPoint> move(Searched searched) {
    return searched.finder().move(searched.situation()).map(Option::to);
  }

  @Test
  void aTackleIsForTheirBallAndKnocksItWideNearOurGoal() {
    stage.body(PlainBody.RUNNER);
    assertThat(tackle(stage.ball(-1, 0).self(-1.4, 0))).as("a free ball").isEmpty();
    assertThat(tackle(stage.rival(2, -0.8, 0))).contains(new Action.Tackle(0));
    assertThat(tackle(stage.self(-1.6, 0))).as("out of reach").isEmpty();
    assertThat(tackle(stage.ball(-3.5, -0.3).self(-3.9, -0.3).rival(2, -3.3, -0.3)))
        .contains(new Action.Tackle(-Math.PI / 4));
    assertThat(tackle(stage.ball(3, 0.2).self(2.6, 0.2).rival(2, 3.2, 0.2)))
        .as("only the policy shoots")
        .contains(new Action.Tackle(-Math.PI / 2));
  }

  private static Optional<Action> tackle(Stage staged) {
    Searched searched = Searched.on(staged);
    return searched.finder().tackle(searched.situation()).map(Option::action);
  }

  @ParameterizedTest(name = "a kick at {0} rad and {1} m/s ends {2}")
  @CsvSource({"0, 1.8, SCORED", "0.01, 0.5, LOOSE", "1.57, 1.2, PASSED", "-1.57, 1.2, LOOSE"})
  void whatComesOfAKickThatNoOptionProposedIsForeseen(
      double direction, double speed, Outcome.Result result) {
    Searched searched =
        Searched.on(stage.atBall(2, 0).mate(3, 2, 2).rival(2, 2, -1).mate(4, 2, -2.3));
    Option foreseen =
        searched.finder().foresee(searched.situation(), new Action.Kick(direction, speed, 0, 0.1));
    assertThat(foreseen.intended().result()).isEqualTo(result);
    assertThat(foreseen.intended().shirt()).isEqualTo(result == Outcome.Result.PASSED ? 3 : 0);
  }
}
