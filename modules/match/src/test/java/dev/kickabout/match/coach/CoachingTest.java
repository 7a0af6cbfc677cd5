package dev.kickabout.match.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.order.Call;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Outcome;
import dev.kickabout.match.SetPlayJudge;
import dev.kickabout.match.Spectator;
import dev.kickabout.rules.RuleRecord;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.event.Occurrence;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.TruthEvents;
import dev.kickabout.simulator.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachingTest {
  private static final Path EXAMPLES =
      Path.of(System.getProperty("kickabout.root"), "examples/set-plays");
  private static final Playbook TEAM = Playbook.load("kickabout");

  private static final String CORNER =
      """
      restart: corner-kick
      pitch: soccer-2d
      ball: [51.5, 33]
      wait: 6
      players:
        short: {at: [44, 27], shirt: [7, 8]}
        runner: {at: [36, 12], runs: [{to: [42, 9], after: 1}]}
      passes: [short, runner]
      """;

  private static Playbook with(String play) {
    return TEAM.extendedBy(
        new PlaybookFiles(
            "own",
            Map.of(
                "playbook.yaml",
                "extends: kickabout\nset-plays: [none, mine.yaml]",
                "mine.yaml",
                play)));
  }

  private static Match corner(Playbook team, int wing) throws IOException {
    String scene = Files.readString(EXAMPLES.resolve("corner-unopposed.yaml"));
    String turned =
        wing > 0 ? scene : scene.replaceAll(", (-?\\d+)\\]", ", -$1]").replace("--", "");
    return new Match(
        Scene.parse(new TextFile("corner", turned)), team, team, 1, OptionalDouble.of(10));
  }

  @ParameterizedTest
  @CsvSource({"1, 7", "-1, 8"})
  void aCornerGoesAsDrawnOnEitherWing(int wing, int receiver) throws IOException {
    SetPlayJudge judge = new SetPlayJudge();
    List<Integer> kickers = new ArrayList<>();
    corner(with(CORNER), wing).play(judge, kicks(kickers::add, new ArrayList<>()));

    assertThat(judge.attempts()).containsExactly(new SetPlayJudge.Attempt("mine", 0, ""));
    assertThat(kickers.stream().distinct()).element(1).isEqualTo(receiver);
  }

  @Test
  void aRuleHasTheLastWordOverASetPlay() throws IOException {
    SetPlayJudge judge = new SetPlayJudge();
    Outcome outcome =
        corner(with(CORNER).told(Rulebook.ofOptions(List.of("!(touch 7)"))), 1).play(judge);

    assertThat(outcome.rules().get(0).broken()).isZero();
    assertThat(judge.attempts().get(0).departure()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      [short, runner] # [short, runer] # mine.yaml:8: unknown player 'runer'
      [short, runner] # [short, short] # mine.yaml:8: 'short' would pass to itself
      [44, 27] # [44, 72] # mine.yaml:6: this spot is off the pitch
      after: 1 # after: 3 # Give a number from 0 to 2
      corner-kick # play-on # unknown restart 'play-on'
      at: [36, 12] # shirt: 8, at: [36, 12] # has the shirt of another player
      """)
  void aFaultInASetPlayIsNamed(String right, String wrong, String cause) {
    assertThatThrownBy(() -> with(CORNER.replace(right, wrong)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void anOrderIsObeyedWithinThreeSecondsAndForgottenWhenDropped() {
    Match match =
        new Match(Scene.load("league-2d"), TEAM, Playbook.load("paper"), 1, OptionalDouble.of(70));
    Touchline touchline = new Touchline(match.rules(Team.OURS), match.scene().pitch());
    touchline.read(
        new TextFile(
            "orders", "- {time: 15, name: alone, rule: '!pass'}\n- {time: 45, drop: alone}"),
        Assertions::fail);
    List<Double> passes = new ArrayList<>();

    Outcome outcome = match.play(touchline.book(), kicks(shirt -> {}, passes));

    assertThat(passes)
        .anyMatch(time -> time < 15)
        .noneMatch(time -> time > 18 && time < 45)
        .anyMatch(time -> time > 45);
    assertThat(outcome.rules())
        .extracting(record -> record.rule().name(), RuleRecord::broken)
        .containsExactly(tuple("alone", 0));
  }

  @Test
  void theDeskProvesAnOrderBesideThoseThatAreStillOnTheirWay() {
    Touchline desk = Touchline.before(TEAM, new Disc(), 11, PitchFile.builtIn("soccer-2d"));

    assertThat(desk.give(Call.giving(0, new Order("alone", "!pass")), List.of()).verdict())
        .startsWith("Proved");
    assertThat(
            desk.check(Call.giving(0, new Order("first", "goal -> O pass")), List.of()).verdict())
        .contains("'alone' and 'first' together: no score is possible");
    assertThatThrownBy(
            () ->
                desk.give(
                    Call.giving(0, new Order("both", "(in 4 our-box) & (in 4 their-box)")),
                    List.of()))
        .hasMessageContaining("cannot be kept");
    assertThat(desk.book().calls()).hasSize(1);
  }

  /** Tells of the shirt of each of our kicks, and notes when each of our passes ends. */
  private static Spectator kicks(IntConsumer kickers, List<Double> passes) {
    TruthEvents events = TruthEvents.of(Optional.of(PitchFile.builtIn("soccer-2d")), Team.OURS);
    return new Spectator() {
      @Override
      public void cycle(Truth truth, Decision first) {
        for (Occurrence occurrence : events.next(truth)) {
          if (occurrence.step().has(PlayEvent.TOUCH)) {
            kickers.accept(occurrence.shirt());
          }
          if (occurrence.step().has(PlayEvent.PASS)) {
            passes.add(truth.time());
          }
        }
      }
    };
  }
}
