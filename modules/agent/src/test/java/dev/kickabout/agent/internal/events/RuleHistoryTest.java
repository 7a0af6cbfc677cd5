package dev.kickabout.agent.internal.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.internal.PlainBody;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.speech.TeamMessageCodec;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Message;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.TeamSheet;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules' past, as a player who is not sure of every touch keeps it. */
class RuleHistoryTest {
  private static final Terrain TERRAIN = Terrain.of(PitchFile.builtIn("spl"));
  private static final State STATE = State.before(3);
  private static final Briefing BRIEFING =
      new Briefing(1, 3, PlainBody.WALKER, Optional.of(Stage.FIXTURE));

  private final RuleSet rules = rules("goal -> count(pass since won | restart) >= 2");
  private final RuleHistory history =
      new RuleHistory(
          rules,
          List.of(
              new PastHypothesis(
                  new Monitor(rules, STATE), Possession.NOBODY, 1, Double.NEGATIVE_INFINITY)),
          0);

  private static RuleSet rules(String... formulas) {
    return Rulebook.ofOptions(List.of(formulas)).bind(TeamSheet.inLines(List.of("", "", "")));
  }

  private RuleHistory.Page page(PlayEvent... calls) {
    double time =
        history.pages().isEmpty() ? 0 : history.pages().get(history.pages().size() - 1).time;
    RuleHistory.Page page =
        new RuleHistory.Page(time + 0.1, STATE, TERRAIN, List.of(calls), FieldPoint.ORIGIN);
    history.add(page);
    return page;
  }

  private static void touch(RuleHistory.Page page, int shirt) {
    page.touch = Optional.of(new Contact(Team.OURS, shirt, FieldPoint.ORIGIN));
    page.touchChance = 1;
  }

  private double chanceOfPasses(int count) {
    return history.hypotheses().stream()
        .filter(hypothesis -> hypothesis.past().cell(0) == count)
        .mapToDouble(PastHypothesis::weight)
        .sum();
  }

  @Test
  void nothingButTheFormulaClearsThePast() {
    touch(page(), 1);
    touch(page(), 2);
    page(PlayEvent.GOAL);
    IntStream.range(0, 500).forEach(cycle -> page());
    assertThat(chanceOfPasses(1)).isOne();
    assertThat(history.pages()).hasSizeLessThan(100);

    page(PlayEvent.RESTART);

    assertThat(chanceOfPasses(0)).isOne();
  }

  @Test
  void aDoubtfulTouchByAnOpponentLeavesBothPastsOpen() {
    touch(page(), 1);
    touch(page(), 2);
    page().evidence = Optional.of(TouchEvidence.ofTheirs(0.3, FieldPoint.ORIGIN, 0.25));
    touch(page(), 3);

    assertThat(chanceOfPasses(2)).isEqualTo(0.75);
    assertThat(chanceOfPasses(0)).isEqualTo(0.25);
  }

  @Test
  void lateWordOfATouchGoesInItsPlaceAndBringsTheBitsThatWereMissed() {
    RuleHistory.Page missed = page();
    touch(page(), 1);
    assertThat(chanceOfPasses(0)).isOne();

    touch(missed, 3);
    missed.told.put(0, 1);
    history.amended(missed);

    assertThat(chanceOfPasses(2)).isOne();
  }

  @Test
  void everyCellOfALargePastGetsThroughOnSomePageOfAMessageThatTeamPlayNeverSends() {
    RuleSet many =
        rules(
            IntStream.range(5, 25)
                .mapToObj(
                    count -> "goal -> count(pass) >= " + count + " | within(" + count + " s, won)")
                .toArray(String[]::new));
    Monitor past = new Monitor(many, STATE);
    IntStream.range(0, 9)
        .forEach(
            pass ->
                past.happen(
                    Possession.after(new Contact(Team.OURS, 1, FieldPoint.ORIGIN))
                        .eventsOf(Team.OURS, 2, false)));
    RuleMessageCodec codec = new RuleMessageCodec(many, BRIEFING);
    RuleMessage.Kick kick = new RuleMessage.Kick(new FieldPoint(2, -1), new Vector(1, 0));
    Map<Integer, Integer> heard = new TreeMap<>();

    for (int page = 0; page < codec.pageCount(); page++) {
      Message message =
          codec.encode(new RuleMessage.Touched(3, 4, Optional.of(kick), codec.page(page, past)));
      assertThat(message.bits()).isBetween(TeamMessageCodec.FIRST_UNUSED, (1L << Message.SIZE) - 1);
      RuleMessage.Touched touched = (RuleMessage.Touched) codec.decode(message);
      assertThat(List.of(touched.shirt(), touched.cyclesAgo())).containsExactly(3, 4);
      assertThat(touched.kick().orElseThrow().from().distanceTo(kick.from())).isLessThan(0.03);
      heard.putAll(touched.cells());
    }

    assertThat(codec.pageCount()).isGreaterThan(1);
    assertThat(heard.values())
        .containsExactlyElementsOf(
            IntStream.range(0, many.cellCount()).mapToObj(past::cell).toList());
  }
}
