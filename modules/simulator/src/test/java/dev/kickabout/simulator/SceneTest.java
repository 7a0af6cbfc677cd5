package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scene files, right and wrong. */
class SceneTest {
  /** A file of format 1, which every later release must read. */
  private static final String STREET =
      """
      ground: asphalt
      pitch: none
      body: nao
      objects:
        - {kind: ball, at: [1.0, 0.5]}
        - {kind: can, at: [3.0, -0.6]}
        - {kind: can, at: [3.0, 0.6], from: 20}
      goals:
        - {between: [[3.0, -0.6], [3.0, 0.6]], scores_for: ours}
      players:
        - {team: ours, at: [-1.0, 0.0], facing: 90}
      """;

  @Test
  void aUsersSceneStartsAsWrittenWhateverTheSeed() {
    for (long seed = 0; seed < 3; seed++) {
      Puppets run = new Puppets(Scene.parse(new TextFile("street.yaml", STREET)), seed, 60);

      assertThat(run.ball()).isEqualTo(new FieldPoint(1, 0.5));
      assertThat(run.player(Team.OURS, 1).pose())
          .isEqualTo(new Pose(new FieldPoint(-1, 0), Math.PI / 2));
      assertThat(run.simulation().lastChange()).isEqualTo(20);
      assertThat(run.run(19.9).truth().things()).hasSize(1);
      assertThat(run.run(0.1).truth().things()).hasSize(2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ball", "posts", "cans", "two-goals", "spl"})
  void theSeedVariesWhereABuiltInSceneStartsAndThePlayerIsToldNothing(String name) {
    Puppets one = new Puppets(Scene.load(name), 1, 60);
    Puppets other = new Puppets(Scene.load(name), 2, 60);

    assertThat(one.ball()).isNotEqualTo(other.ball());
    assertThat(one.player(Team.OURS, 1).pose()).isNotEqualTo(other.player(Team.OURS, 1).pose());
    assertThat(one.simulation().seats().get(0).briefing())
        .isEqualTo(Briefing.alone(new Humanoid()));
    assertThat(one.percept(0).fix()).isEmpty();
  }

  @Test
  void letterCaseAndLineEndsMakeNoDifference() {
    assertThat(Puppets.in(STREET.toUpperCase(Locale.ROOT).replace("\n", "\r\n")).run(21).truth())
        .isEqualTo(Puppets.in(STREET).run(21).truth());
  }

  @Test
  void aPitchFileIsFoundBesideTheScene(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("Lab.yaml"), "length: 6\nwidth: 4\ngoal: {width: 1}");
    Files.writeString(
        folder.resolve("scene.yaml"), "pitch: Lab.yaml\nobjects: []\nplayers: [{at: [0, 0]}]");

    Truth truth = new Puppets(Scene.load(folder.resolve("scene.yaml").toString()), 1, 60).truth();

    assertThat(truth.ball()).isEmpty();
    assertThat(truth.goals())
        .extracting(goal -> goal.mouth().middle().x())
        .containsExactly(3.0, -3.0);
  }

  @Test
  void thingsAndPlayersAreMovedAndTakenAwayOnTime() {
    Puppets run =
        Puppets.in(
            """
            objects:
              - {kind: ball, at: [1, 0], until: 4, moves: [{time: 2, to: [2, 2]}]}
              - {kind: ball, at: [5, 5], from: 6}
            players:
              - {at: [0, 0], moves: [{time: 3, to: [-2, 1], facing: 180}, {time: 7, to: [1, 1], noticed: no}]}
            """);

    assertThat(run.run(2).ball()).isEqualTo(new FieldPoint(2, 2));
    assertThat(run.run(1).percept(0).condition().carried()).isTrue();
    assertThat(run.percept(0).odometry().step().range()).isZero();
    assertThat(run.run(1).truth().ball()).isEmpty();
    assertThat(run.run(3).ball()).isEqualTo(new FieldPoint(5, 5));
    assertThat(run.player(Team.OURS, 1).pose().position()).isEqualTo(new FieldPoint(1, 1));
    assertThat(run.percept(0).condition().carried()).isFalse();
    assertThat(run.events(Event.Type.SCENE_CHANGE)).hasSize(5);
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ground: asphalt | ground: asfalt | street.yaml:1: unknown ground 'asfalt' | 'asphalt'
          pitch: none | pitch: splx | street.yaml:2: unknown pitch | 'spl'
          pitch: none | pitch: non | street.yaml:2: unknown pitch | 'none'
          body: nao | body: {kick-reach: 9} | street.yaml:3: 'kick-reach' must be from | leave it out
          body: nao | body: {name: sphere, radius: 1} | street.yaml:3: the figures of 'sphere' | body: sphere
          body: nao | format: 2 | street.yaml:3: format 2 is newer | Upgrade
          from: 20 | form: 20 | street.yaml:7: unknown key 'form' | 'from'
          from: 20 | from: 20, until: 5 | street.yaml:7: 'until' is not later | comes and goes
          kind: can, at: [3.0, -0.6] | kind: ball, at: [3, 0] | street.yaml:6: there is already a ball | Keep one
          at: [1.0, 0.5] | at: [1,0, 0,5] | street.yaml:5: expected two values | decimal comma
          team: ours | team: theirs | street.yaml:10: the scene has no player of ours | Add
          """)
  void aWrongFileIsRefusedWithLineCauseAndRemedy(
      String right, String wrong, String cause, String remedy) {
    assertThatThrownBy(() -> Scene.parse(new TextFile("street.yaml", STREET.replace(right, wrong))))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(cause)
        .hasMessageContaining(remedy);
  }

  @ParameterizedTest
  @CsvSource({"cnas, Did you mean 'cans'", "gone.yaml, no such file", "generated:x, generated:7"})
  void anUnknownSceneIsRefused(String name, String message) {
    assertThatThrownBy(() -> Scene.load(name))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
