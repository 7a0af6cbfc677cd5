package dev.kickabout.agent.playbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.PlainBody;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.WholeFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybookTest {
  @TempDir Path folder;

  private Playbook load(String file, String text) {
    WholeFile.write(folder.resolve("playbook.yaml"), "extends: paper\n");
    WholeFile.write(folder.resolve(file), text);
    return Playbook.load(folder.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"kickabout", "paper", "sparring", "starter"})
  void everyGoalOfABuiltInPlaybookHasAPolicy(String name) {
    assertThat(Playbook.load(name).prove())
        .isNotEmpty()
        .allMatch(proof -> proof.rules().isPresent());
  }

  @Test
  void paperPutsG0ToG2TogetherFromTheLevelsBelow() {
    String g0 = "O(isat robot1 ballposition)";
    String g1 = g0 + " & O(goalscored)";
    assertThat(Playbook.load("paper").prove())
        .extracting(proof -> proof.goal().replace('_', ' ').replaceAll("[()]", ""))
        .containsExactlyElementsOf(
            Stream.of(g0, g1, g1, g1 + " & (ballsafe S isat robot1 ballposition)")
                .map(goal -> goal.replaceAll("[()]", ""))
                .toList());
  }

  @Test
  void aGoalWithNoPolicyIsFound() {
    List<Proof> proofs =
        load("levels.yaml", "full-field:\n  adds:\n    striker: H(!goalscored)\n").prove();
    assertThat(Proof.withoutAlternative(proofs))
        .extracting(Proof::level)
        .containsExactly("full-field");
  }

  static Stream<Arguments> mistakes() {
    String domain = Playbook.load("paper").files().texts().get("domain.pddl");
    return Stream.of(
        Arguments.of("concepts.yaml", "#\npost: {is-a: can}", "cycle of concepts"),
        Arguments.of("concepts.yaml", "#\npitch: {same-as: post}", "cycle of concepts"),
        Arguments.of(
            "concepts.yaml",
            "#\nbag: {is-a: psot}",
            "concepts.yaml:2: unknown concept 'psot'\n  Did you mean 'post'?"),
        Arguments.of("concepts.yaml", "goal:\n  apart: [0,6, 3]", "decimal comma"),
        Arguments.of(
            "levels.yaml",
            "ball:\n  add: O(ballsafe)",
            "levels.yaml:2: unknown key 'add'\n  Did you mean 'adds'?"),
        Arguments.of("levels.yaml", "ball:\n  adds: O(goalscord)", "levels.yaml:2:"),
        Arguments.of("levels.yaml", "ball:\n  adds: O(goalscord)", "goalscored"),
        Arguments.of("levels.yaml", "ball:\nball:", "repeated from line 1"),
        Arguments.of(
            "jury.yaml",
            "rules:\n  mine: {use: Dribbel}",
            "jury.yaml:2: unknown behaviour 'Dribbel'\n  Did you mean 'Dribble'?"),
        Arguments.of("jury.yaml", "subsumes:\n  ballTowardsGoal: Pass", "cycle of subsumptions"),
        Arguments.of("jury.yaml", "rules: [", "broken YAML"),
        Arguments.of(
            "bindings.yaml", "fluents:\n  ballsafe: oponent-near", "Did you mean 'opponent-near'?"),
        Arguments.of(
            "bindings.yaml",
            "actions:\n  pass-ball: []",
            "nothing is bound to the action 'pass-ball'"),
        Arguments.of(
            "domain.pddl",
            domain.replace("(ballsafe) (ballpassed)", "(ballsafe) (tired) (ballpassed)"),
            "nothing is bound to the fluent 'tired'"),
        Arguments.of(
            "parameters.yaml",
            "team:\n  pass.rom: 3",
            "parameters.yaml:2: unknown parameter 'pass.rom'\n  Did you mean 'pass.room'?"),
        Arguments.of("parameters.yaml", "team:\n  pass.room: -3", "out of range"),
        Arguments.of("parameters.yaml", "team:\n  pass.room: .nan", "expected a number"),
        Arguments.of("level.yml", "ball:", "Did you mean 'levels.yaml'?"),
        Arguments.of("playbook.yaml", "format: 99", "Upgrade"),
        Arguments.of("playbook.yaml", "extends: .", "circle"),
        Arguments.of(
            "playbook.yaml", "extends: paper\nformations: ../../x.xml", "outside the playbook"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("mistakes")
  void aMistakeIsRefusedWithItsPlaceAndCause(String file, String text, String message) {
    assertThatThrownBy(() -> load(file, text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<formation>~<player x='0,5' y='0'/></formation> | own.xml:2: '0,5' has a decimal comma",
        "<formation>~<player x='0'/></formation> | own.xml:2: the key 'y' is missing",
        "<!DOCTYPE a [<!ENTITY e SYSTEM 'secret'>]><formation name='&e;'/> | no DOCTYPE"
      })
  void aBadFormationIsRefused(String xml, String message) {
    WholeFile.write(folder.resolve("own.xml"), xml.replace('~', '\n'));
    assertThatThrownBy(() -> load("playbook.yaml", "extends: paper\nformations: own.xml"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void filesAsWindowsSavesThemReadTheSame() {
    Playbook paper = Playbook.load("paper");
    paper
        .files()
        .texts()
        .forEach(
            (path, text) ->
                WholeFile.write(
                    folder.resolve(path),
                    "\ufeff"
                        + text.replace("expects:", "EXPECTS:").replace("\n", "\r\n\r\n").strip()));
    assertThat(Playbook.load(folder.toString()).prove()).isEqualTo(paper.prove());
  }

  @Test
  void theNarrowestSettingOfTheLastPlaybookWins() {
    Playbook playbook =
        load(
            "parameters.yaml",
            "team: {shot.range: 0.1}\nbodies: {runner: {shot.range: 0.2}}\nroles: {striker: {shot.range: 0.3}}\nplayers: {7: {shot.range: 0.4}}");
    Parameter range = new Parameter("shot.range", 1, 0, 1);
    assertThat(playbook.value(range, PlainBody.WALKER, "supporter", 2)).isEqualTo(0.1);
    assertThat(playbook.value(range, PlainBody.RUNNER, "supporter", 2)).isEqualTo(0.2);
    assertThat(playbook.value(range, PlainBody.RUNNER, "striker", 2)).isEqualTo(0.3);
    assertThat(playbook.value(range, PlainBody.RUNNER, "striker", 7)).isEqualTo(0.4);
  }

  @Test
  void aUsualValueFollowsFromTheBodyUnlessThePlaybookStatesOne() {
    Parameter oneTouch = new Parameter("search.one-touch", 0, 0, 1);
    Playbook stating = load("parameters.yaml", "team: {search.one-touch: 0.5}");
    assertThat(Playbook.load("paper").value(oneTouch, PlainBody.WALKER, "", 0)).isOne();
    assertThat(Playbook.load("paper").value(oneTouch, PlainBody.RUNNER, "", 0)).isEqualTo(0.8);
    assertThat(stating.value(oneTouch, PlainBody.RUNNER, "", 0)).isEqualTo(0.5);
  }

  @Test
  void aListUnderTuneTakesItsBoundsFromTheParametersRecord() {
    assertThat(load("parameters.yaml", "tune: [Worth.Ground, mark.gap]").tunables())
        .contains(
            new Parameter("worth.ground", 0.12, 0.02, 0.4), new Parameter("mark.gap", 6, 0, 30));
    assertThat(load("parameters.yaml", "tune: {worth.ground: [0.1, 0.2]}").tunables())
        .contains(new Parameter("worth.ground", 0.12, 0.1, 0.2));
  }

  @Test
  void aCopyAndTheStoredFilesEachNeedNoOtherFolder(@TempDir Path copy) {
    Playbook child =
        load("levels.yaml", "ball: {adds: O(ballpassed)}")
            .extendedBy(new PlaybookFiles("child", Map.of("concepts.yaml", "bag: {same-as: can}")));
    child.copy().forEach((path, bytes) -> WholeFile.write(copy.resolve(path), bytes));
    WholeFile.write(folder.resolve("levels.yaml"), "broken: [");
    for (Playbook again : List.of(Playbook.load(copy.toString()), Playbook.of(child.files()))) {
      assertThat(again.prove()).isEqualTo(child.prove());
      assertThat(again.levelAllowed(List.of("ball", "bag", "goalpost"), false))
          .isEqualTo("one-goal");
    }
  }
}
