package dev.kickabout.agent.internal.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.internal.PlainBody;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The chances and values that the search rests on. */
class KickOddsTest {
  private static final FieldPoint FROM = new FieldPoint(-1, 0);
  private static final FieldPoint TO = new FieldPoint(1, 0);
  private static final KickPath PASS = new KickPath(FROM, TO, 1.5, 0);
  private static final double SECONDS = PlainBody.WALKER.secondsTo(1.5, 2);

  private final Stage stage = new Stage().atBall(-1, 0).rival(1, 4.3, 0);

  private OpponentModel.Passage past(double x, double y) {
    return Searched.on(stage.rival(2, x, y)).opponents().against(PASS, SECONDS, false);
  }

  @Test
  void theChanceOfGettingPastRisesWithAnOpponentsDistanceFromTheWay() {
    List<Double> chances =
        DoubleStream.of(0, 0.25, 0.4, 2).mapToObj(aside -> past(0, aside).chance()).toList();
    assertThat(chances).isSorted().doesNotHaveDuplicates();
    assertThat(chances.get(0)).isLessThan(0.05);
    assertThat(chances.get(3)).isOne();
    assertThat(past(0, -0.4).chance()).isEqualTo(chances.get(2));
    assertThat(past(0, 0.1).lostAt().distanceTo(FieldPoint.ORIGIN)).isLessThan(0.3);
  }

  @Test
  void anOpponentWhoCanJustGetThereStopsHalfTheBalls() {
    double run = 0.3 * (SECONDS - 0.6);
    assertThat(past(1 + 0.25 + run, 0).chance()).isCloseTo(0.5, within(0.01));
  }

  @Test
  void twoOpponentsChancesMultiply() {
    double one = past(0, 0.4).chance();
    stage.rival(3, 0, -0.4);
    assertThat(past(0, 0.4).chance()).isCloseTo(one * one, within(1e-9));
  }

  @Test
  void aLoftedBallClearsAnOpponentWhoWouldStopARolledOne() {
    OpponentModel opponents = Searched.on(stage.rival(2, -0.2, 0)).opponents();
    KickPath hard = new KickPath(FROM, TO, 4, 0);
    assertThat(opponents.against(hard, 0.5, false).chance()).isLessThan(0.1);
    assertThat(opponents.against(hard.lofted(0.7), 0.5, false).chance()).isGreaterThan(0.9);
    assertThat(hard.lofted(Math.PI / 4).heightAfter(0.5)).isCloseTo(2 - 9.81 / 8, within(1e-9));
    assertThat(hard.lofted(Math.PI / 3).launchSpeed()).isCloseTo(8, within(1e-9));
  }

  @Test
  void whileTheBallTravelsTheNearestOpponentClosesItDownAndTheRestShift() {
    OpponentModel before = Searched.on(stage.rival(2, 1, 2).rival(3, -3, -2)).opponents();
    OpponentModel after = before.after(FROM, TO, 2.6);
    assertThat(before.room(TO)).isEqualTo(2);
    assertThat(after.room(TO)).isCloseTo(2 - 0.3 * 2, within(0.01));
    assertThat(after.room(new FieldPoint(-3 + 0.6 * 0.3 * 2, -2))).isLessThan(0.01);
    assertThat(before.after(FROM, TO, 0.5)).as("before they react").isSameAs(before);
  }

  @Test
  void aFreeRunEndsWhereAnOpponentCutsIn() {
    OpponentModel opponents = Searched.on(stage.rival(2, 2.25, 0)).opponents();
    assertThat(opponents.freeRun(FROM, new Vector(1, 0), 0.5, 9))
        .as("a third of the gap, at half their speed")
        .isCloseTo(1, within(0.2));
    assertThat(opponents.freeRun(FROM, new Vector(-1, 0), 0.5, 2)).isEqualTo(2);
    assertThat(opponents.freeRun(new FieldPoint(2.1, 0), new Vector(-1, 0), 0.5, 2)).isZero();
  }

  private Optional<Option> pass(FieldPoint mate, FieldPoint spot) {
    Searched searched = Searched.on(stage.mate(3, mate.x(), mate.y()));
    GameAnalysis analysis = searched.analysis();
    return new Passing(analysis, KickTolerance.of(analysis, false))
        .to(
            analysis.board().mates().get(0),
            FROM,
            spot,
            Double.POSITIVE_INFINITY,
            searched.opponents());
  }

  @Test
  void aPassToFeetArrivesSlowEnoughToTakeAndFailsOnlyByMishap() {
    FieldPoint mate = new FieldPoint(0, 1);
    Option pass = pass(mate, mate).orElseThrow();
    double speed = ((Action.Kick) pass.action()).speed();
    assertThat(
            PlainBody.WALKER.speedAfter(
                speed, PlainBody.WALKER.secondsTo(speed, FROM.distanceTo(mate))))
        .isCloseTo(0.18, within(1e-6));
    assertThat(pass.chance()).isCloseTo(0.95, within(0.001));
    assertThat(pass.intended().shirt()).isEqualTo(3);
  }

  @Test
  void aPassIntoSpaceGetsThereNoSoonerThanItsReceiver() {
    FieldPoint spot = new FieldPoint(0, 1);
    Option pass = pass(new FieldPoint(0, 1.75), spot).orElseThrow();
    double ready = 0.6 + (0.75 - 0.125) / 0.3;
    assertThat(PlainBody.WALKER.travel(((Action.Kick) pass.action()).speed(), ready))
        .isCloseTo(FROM.distanceTo(spot), within(0.01));
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource({
    "-0.5, 0.3, too short",
    "3.9, 1.5, too long",
    "-1, 3.2, off the pitch",
    "-4.4, 0, into our goal"
  })
  void somePassesAreNeverTried(double x, double y, String why) {
    FieldPoint spot = new FieldPoint(x, y);
    assertThat(pass(spot, spot)).as(why).isEmpty();
  }

  @Test
  void aPassToTheTouchlineMayGoOut() {
    FieldPoint spot = new FieldPoint(-1, 2.9);
    assertThat(pass(spot, spot).orElseThrow().chance()).isBetween(0.3, 0.6);
  }

  private double shot(double x, double y, double aim, double speed) {
    Searched searched = Searched.on(new Stage().atBall(x, y).rival(1, 3.7, -0.3));
    return new Shots(searched.analysis(), false)
        .chance(
            new KickPath(new FieldPoint(x, y), new FieldPoint(4.5, aim), speed, 0),
            Searched.on(new Stage().street()).opponents());
  }

  @Test
  void aShotAtAnEmptyGoalIsLessLikelyFromAfarFromAnAngleAtAPostOrWhenSoft() {
    double sitter = shot(3, 0, 0, 1.8);
    assertThat(sitter).isGreaterThan(0.99);
    assertThat(shot(0.5, 0, 0, 1.8)).isBetween(0.85, 0.95);
    assertThat(shot(4.1, 1.45, 0, 1.8)).isBetween(0.7, 0.9);
    assertThat(shot(3, 0, 0.75, 1.8)).isCloseTo(0.5, within(0.01));
    assertThat(shot(3, 0, 0, 0.9)).isZero();
  }

  @Test
  void theBallIsWorthMoreUpfieldCentralAndInSpaceAndTheirsIsTheMirrorOfOurs() {
    Searched searched = Searched.on(stage.rival(2, 0.3, 2));
    StateValue value = new StateValue(searched.analysis());
    FieldPoint pressed = new FieldPoint(0, 2);
    FieldPoint free = new FieldPoint(0, -2);
    assertThat(
            DoubleStream.of(-3.9, -2, 0, 2, 3.9)
                .mapToObj(x -> value.ours(new FieldPoint(x, 0)))
                .toList())
        .isSorted();
    assertThat(value.ours(new FieldPoint(0, 3))).isLessThan(value.ours(FieldPoint.ORIGIN) - 0.03);
    assertThat(value.theirs(TO)).isEqualTo(-value.ours(FROM));
    assertThat(value.lost(TO)).isStrictlyBetween(value.theirs(TO), value.ours(TO));
    assertThat(value.holding(pressed, searched.opponents(), false)).isLessThan(value.ours(pressed));
    assertThat(value.holding(free, searched.opponents(), false)).isGreaterThan(value.ours(free));
  }

  @Test
  void anOpenShotAddsToASpotsWorthOnlyIfAGoalWouldBeLawful() {
    Searched searched = Searched.on(stage.rival(1, 4.3, 0.6));
    StateValue value = new StateValue(searched.analysis());
    FieldPoint spot = new FieldPoint(3.3, -0.3);
    assertThat(value.holding(spot, searched.opponents(), true)).isBetween(0.65, 0.8);
    assertThat(value.holding(spot, searched.opponents(), false)).isLessThan(0.5);
  }

  @Test
  void anAttackThatStallsGrowsBolderAndTiresOfCarrying() {
    OptionFinder finder = Searched.finder(List.of(), List.of());
    stage.atBall(1, 0).set("worth.patience-seconds", 1);
    List<StateValue> values =
        Stream.generate(() -> new StateValue(new Searched(finder, stage.next()).analysis()))
            .limit(12)
            .toList();
    assertThat(values.get(0).impatience()).isZero();
    assertThat(values.get(11).impatience()).isCloseTo(0.08 * 0.8 / 2, within(1e-9));
    assertThat(values.get(11).lost(TO))
        .isCloseTo(0.85 * values.get(0).ours(TO) + 0.15 * values.get(0).theirs(TO), within(1e-9));
  }

  private double afterItsTime(double direction, double speed) {
    GameAnalysis analysis = Searched.on(stage).analysis();
    Option pass =
        Option.of(
            "pass",
            new Action.Kick(direction, speed, 0, 0.1),
            FROM,
            2,
            Outcome.of(Outcome.Result.PASSED, 1, TO),
            TO);
    return new TimeCost(analysis).value(pass.worth(0.5), new StateValue(analysis));
  }

  @Test
  void goingRoundTheBallCostsLittleInSpaceAndMuchUnderPressure() {
    double ahead = afterItsTime(0, 1);
    double behind = afterItsTime(Math.PI, 1);
    stage.rival(2, -0.5, 0.3);
    assertThat(ahead).isCloseTo(0.5 - 2 * 0.001, within(1e-6));
    assertThat(behind).isStrictlyBetween(0.49, ahead);
    assertThat(afterItsTime(0, 1)).isEqualTo(ahead);
    assertThat(afterItsTime(Math.PI, 1)).isBetween(0.3, 0.42);
  }

  @Test
  void shotsAreAimedBestAndClearancesWorst() {
    KickTolerance calm = KickTolerance.of(Searched.on(stage).analysis(), false);
    assertThat(
            Stream.of(Option.Aim.SHOT, Option.Aim.PASS, Option.Aim.CARRY, Option.Aim.CLEARANCE)
                .map(aim -> calm.at(aim, PASS).tolerance())
                .toList())
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(KickTolerance.of(Searched.on(stage).analysis(), true).radians())
        .isGreaterThan(calm.radians());
  }
}
