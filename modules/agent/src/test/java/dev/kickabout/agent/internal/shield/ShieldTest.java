package dev.kickabout.agent.internal.shield;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.events.PastHypothesis;
import dev.kickabout.agent.internal.options.Alternatives;
import dev.kickabout.agent.internal.rules.RuleContext;
import dev.kickabout.agent.internal.rules.RuleForecast;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.TeamPolicy;
import dev.kickabout.rules.TeamSheet;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ShieldTest {
  private static final Terrain TERRAIN = Terrain.of(Stage.PITCH);
  private static final FieldPoint BALL = new FieldPoint(-0.1, 0);
  private static final String PASS_FIRST = "goal -> (!(won | restart) S pass)";
  private static final Option SHOT =
      option("shot", 0, Outcome.of(Outcome.Result.SCORED, 1, new FieldPoint(4.5, 0)));
  private static final Option PASS =
      option("pass", 1.5, new Outcome(Outcome.Result.PASSED, 1, 3, new FieldPoint(0.5, 2)));

  private final Stage stage = new Stage();
  private double chanceTheyTouched;

  private static Option option(String kind, double direction, Outcome outcome) {
    return new Option(kind, new Action.Kick(direction, 1, 0, 0.1), BALL, 2, List.of(outcome), 0);
  }

  /**
   * The verdict on an action, after a restart and some touches, where a pass is the best option.
   */
  private Shield.Verdict check(String rule, Option asked, int... touches) {
    Situation situation = stage.next();
    RuleSet rules = Rulebook.ofOptions(List.of(rule)).bind(TeamSheet.inLines(List.of("", "", "")));
    State state =
        rules.placed(
            rules.placed(State.before(3), 2, situation.self().position(), TERRAIN),
            State.BALL,
            BALL,
            TERRAIN);
    PastHypothesis hypothesis =
        new PastHypothesis(new Monitor(rules, state), Possession.NOBODY, 1, 0)
            .called(PlayEvent.RESTART);
    for (int shirt : touches) {
      hypothesis =
          hypothesis.touched(
              new Contact(Team.OURS, shirt, new FieldPoint(1, 0)), 0, rules, TERRAIN);
    }
    List<PastHypothesis> hypotheses =
        List.of(
            hypothesis.fork(1 - chanceTheyTouched),
            hypothesis
                .fork(chanceTheyTouched)
                .touched(new Contact(Team.THEIRS, 0, BALL), 0, rules, TERRAIN));
    BitSet all = BitSet.valueOf(new long[] {1});
    RuleForecast forecast =
        new RuleForecast(
            new RuleContext(rules, all, hypotheses, TERRAIN, situation, 0.1),
            new TeamPolicy(rules, all, TERRAIN.pitch()));
    Alternatives alternatives =
        new Alternatives() {
          @Override
          public Option foresee(Situation now, Action action) {
            return asked;
          }

          @Override
          public Optional<Option> best(Situation now) {
            return Optional.of(PASS).filter(pass -> forecast.on(pass).permitted());
          }
        };
    return new Shield(forecast, situation, alternatives).check(asked.action());
  }

  private Action move(String rule, FieldPoint to) {
    Action move = new Action.Move(to, 0, 1);
    return check(
            rule,
            new Option("move", move, BALL, 0, List.of(Outcome.of(Outcome.Result.LOOSE, 1, to)), 0))
        .action();
  }

  @Test
  void letsALawfulShotPassAndPutsThePassInThePlaceOfAnUnlawfulOne() {
    assertThat(check(PASS_FIRST, SHOT, 3)).isEqualTo(new Shield.Verdict(SHOT.action(), ""));
    assertThat(check(PASS_FIRST, SHOT).action()).isEqualTo(PASS.action());
    assertThat(check(PASS_FIRST, SHOT).remark()).contains("a shot would break", PASS_FIRST);
  }

  @Test
  void aPlayerWhoCannotKnowABitTakesTheCautiousValue() {
    chanceTheyTouched = 0.3;
    assertThat(check(PASS_FIRST, SHOT, 3).action()).isEqualTo(PASS.action());

    chanceTheyTouched = 0.7;
    assertThat(check("!pass", SHOT, 3).action()).isInstanceOf(Action.Move.class);
  }

  @Test
  void aReceiverLeavesABackPassAloneButMayPlayItsOwnBall() {
    assertThat(check("!(pass & backward)", SHOT, 3).action()).isInstanceOf(Action.Move.class);
    assertThat(check("!(pass & backward)", SHOT, 3, 2).action()).isEqualTo(SHOT.action());
  }

  @Test
  void waitsWhereNoPlayIsLawful() {
    assertThat(check("!pass & !goal", SHOT).remark()).endsWith("so it waits");
  }

  @Test
  void underOneTouchAKickIsNotSetUp() {
    assertThat(check("!touch | pass | won | Y(!touch S restart)", PASS).action())
        .isEqualTo(new Action.Kick(1.5, 1, 0, 1));
  }

  @Test
  void saysSoWhenEvenTheLeastRiskMayBreakARule() {
    Shield.Verdict verdict =
        check(
            "!throughout(1 s, in ball centre-circle)",
            option("clearance", 0, Outcome.of(Outcome.Result.LOOSE, 1, new FieldPoint(0.5, 0))));

    assertThat(verdict.action()).isInstanceOf(Action.Kick.class);
    assertThat(verdict.remark()).startsWith("it takes the least risk");
  }

  @Test
  void endsAMoveShortOfAForbiddenZoneAndLeavesOthersAlone() {
    stage.self(-2, 0);
    FieldPoint within = new FieldPoint(-3, 1);

    assertThat(((Action.Move) move("!(in 2 their-half)", new FieldPoint(2, 1))).to().x())
        .isBetween(-0.5, -0.1);
    assertThat(((Action.Move) move("!(in 2 their-half)", within)).to()).isEqualTo(within);
    assertThat(((Action.Move) move("!(in 3 their-half)", new FieldPoint(2, 1))).to().x())
        .isEqualTo(2);
  }

  @Test
  void walksRoundAZoneThatLiesInTheWay() {
    FieldPoint goal = new FieldPoint(2, 0);
    FieldPoint here = new FieldPoint(-2, 0);
    for (int step = 0; step < 120; step++) {
      stage.self(here.x(), here.y());
      here =
          here.plus(
              here.to(((Action.Move) move("!(in 2 centre-circle)", goal)).to()).limitedTo(0.05));
      assertThat(here.distanceTo(FieldPoint.ORIGIN)).isGreaterThan(0.8);
    }

    assertThat(here.distanceTo(goal)).isLessThan(0.01);
  }

  @Test
  void aPlayerWhoStandsInAForbiddenZoneLeavesItAndOneOutsideStays() {
    Option stand =
        new Option(
            "stand",
            new Action.Stand(),
            BALL,
            0,
            List.of(Outcome.of(Outcome.Result.LOOSE, 1, BALL)),
            0);
    stage.self(1, 0);
    Shield.Verdict inside = check("!(in 2 their-half)", stand);
    stage.self(-2, 0);
    assertThat(((Action.Move) inside.action()).to().x()).isNegative();
    assertThat(inside.remark()).isEqualTo("it leaves a zone");
    assertThat(check("!(in 2 their-half)", stand))
        .isEqualTo(new Shield.Verdict(stand.action(), ""));
  }

  @Test
  void aKickOffPlaceIsMovedOutOfAZoneButNeverIntoTheirHalf() {
    Option place =
        new Option(
            "place",
            new Action.Place(new FieldPoint(-4, 0)),
            BALL,
            0,
            List.of(Outcome.of(Outcome.Result.LOOSE, 1, BALL)),
            0);
    assertThat(((Action.Place) check("!(in 2 our-third)", place).action()).at().x())
        .isBetween(-1.5, -0.5);
    assertThat(check("!(in 2 our-half)", place).action()).isEqualTo(place.action());
  }

  @Test
  void whoeverMayNotTouchTheBallWaitsBetweenItAndOurGoal() {
    Action.Move wait = (Action.Move) check("!(touch 2)", SHOT).action();
    assertThat(wait.to().distanceTo(new FieldPoint(-0.1 - 2.5 * 0.25, 0))).isLessThan(1e-9);
    assertThat(wait.facing()).isZero();
  }
}
