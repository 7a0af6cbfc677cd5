package dev.kickabout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The policy's distances, and what a check proves. */
class RuleGameTest {
  private static final Pitch PITCH = PitchFile.builtIn("soccer-2d");
  private static final Terrain TERRAIN = Terrain.of(PITCH);
  private static final TeamSheet TEAM =
      TeamSheet.inLines(List.of("goal", "attack", "defence", "defence", "attack", "attack"));
  private static final String THREE_PASSES = "goal -> count(pass since won | restart) >= 3";
  private static final String ALL_ATTACKERS =
      "goal -> forall p in attack: (!(won | restart) S touch p)";

  private static RuleSet rules(String... formulas) {
    return Rulebook.ofOptions(List.of(formulas)).bind(TEAM);
  }

  private static TeamPolicy policy(RuleSet rules, int moves) {
    BitSet all = new BitSet();
    all.set(0, rules.rules().size());
    TeamPolicy policy = new TeamPolicy(rules, all, Optional.of(PITCH));
    policy.plan(moves);
    return policy;
  }

  /** The steps to go after each of some touches on a spot. */
  private static List<Integer> distances(
      RuleSet rules, TeamPolicy policy, FieldPoint ball, int... shirts) {
    Monitor past =
        new Monitor(rules, rules.placed(State.before(TEAM.size()), State.BALL, ball, TERRAIN));
    past.happen(Step.of(PlayEvent.RESTART));
    Possession possession = Possession.NOBODY;
    List<Integer> distances = new ArrayList<>();
    for (int shirt : shirts) {
      Contact contact = new Contact(Team.OURS, shirt, ball);
      past.happen(possession.eventsOf(contact, TERRAIN));
      possession = Possession.after(contact);
      distances.add(policy.stepsToGo(past, possession, ball, TERRAIN).orElse(-1));
    }
    return distances;
  }

  private static List<Integer> distances(RuleSet rules, FieldPoint ball, int... shirts) {
    return distances(rules, policy(rules, 1_000_000), ball, shirts);
  }

  @Test
  void onlyAStepThatTheRulesAskForBringsAGoalNearer() {
    assertThat(distances(rules(THREE_PASSES), FieldPoint.ORIGIN, 2, 2, 3, 4, 3, 2))
        .containsExactly(3, 3, 2, 1, 0, 0);
    assertThat(distances(rules(ALL_ATTACKERS), FieldPoint.ORIGIN, 3, 2, 4, 2, 5, 6))
        .containsExactly(3, 2, 2, 2, 1, 0);
    assertThat(distances(rules(ALL_ATTACKERS, THREE_PASSES), FieldPoint.ORIGIN, 2, 5, 6, 3))
        .containsExactly(3, 2, 1, 0);
  }

  @Test
  void anotherRuleCanLengthenTheWayOrCutIt() {
    assertThat(distances(rules("goal -> O(touch 5)", "!(pass 2 5)"), FieldPoint.ORIGIN, 2, 3))
        .containsExactly(2, 1);
    assertThat(distances(rules(THREE_PASSES, "!pass"), FieldPoint.ORIGIN, 2))
        .containsExactly(TeamPolicy.FAR);
  }

  @Test
  void aBallInTheWrongZoneIsATouchAway() {
    RuleSet outside = rules("goal -> (!touch S (touch & !(in ball their-box)))");

    assertThat(distances(outside, new FieldPoint(45, 0), 2)).containsExactly(1);
    assertThat(distances(outside, new FieldPoint(30, 0), 2)).containsExactly(0);
  }

  @Test
  void planningKeepsToItsBudgetAndGoesOnInLaterCycles() {
    RuleSet rules = rules(ALL_ATTACKERS);
    TeamPolicy policy = policy(rules, 10);
    assertThat(distances(rules, policy, FieldPoint.ORIGIN, 2)).containsExactly(-1);

    IntStream.range(0, 200).forEach(cycle -> policy.plan(10));

    assertThat(distances(rules, policy, FieldPoint.ORIGIN, 2)).containsExactly(2);
  }

  private static List<Finding> check(String... formulas) {
    return new RuleCheck(rules(formulas), Optional.of(PITCH)).run();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "!pass # PROVED",
        "!(pass & backward) # PROVED",
        "!(in 4 their-half) # PROVED",
        "goal -> (!touch S (touch & (in ball their-box))) # PROVED",
        "goal -> (!(won | restart) S pass) # PROVED",
        "!touch | pass | won | Y(!touch S restart) # PROVED",
        "goal -> within(8 s, won) # PROVED",
        "trailing -> (in 4 their-half) # PROVED",
        "!lost # PREFERENCE",
        "!conceded # PREFERENCE",
        "!(in ball our-box) # PREFERENCE",
        "start | within(10 s, touch | start) # PREFERENCE",
        "(in ball our-third) <-> (in 2 our-third) # PREFERENCE",
        "goal -> !O(conceded) # DEAD_END",
        "!touch # NO_GOAL",
        "!(in ball middle-third) # CONTRADICTION",
        "(in 4 our-box) & (in 4 their-half) # CONTRADICTION"
      })
  void tellsWhatATeamCanPromise(String rule, Finding.Verdict verdict) {
    assertThat(check(rule)).extracting(Finding::verdict).containsExactly(verdict);
  }

  @Test
  void namesTheRulesThatTogetherAllowNoGoalAndShowsWhy() {
    List<Finding> findings = check("!pass", "!(in 4 their-half)", THREE_PASSES);

    assertThat(findings).hasSize(4);
    assertThat(findings.get(3).verdict()).isEqualTo(Finding.Verdict.NO_GOAL);
    assertThat(findings.get(3).rules())
        .extracting(Rule::formula)
        .containsExactly("!pass", THREE_PASSES);
    assertThat(findings.get(3).examples())
        .contains("the kick-off, 1 touches the ball, we score: breaks '" + THREE_PASSES + "'");
  }

  @Test
  void findsAContradictionThatOnlyLaterPlayReaches() {
    List<Finding> findings = check("trailing -> (in 4 their-half)", "(in 4 our-half)");

    assertThat(findings)
        .extracting(Finding::verdict)
        .containsExactly(
            Finding.Verdict.PROVED, Finding.Verdict.PROVED, Finding.Verdict.CONTRADICTION);
    assertThat(findings.get(2).examples().get(0)).contains("they score", ": breaks");
  }
}
