package dev.kickabout.cli;

import static dev.kickabout.cli.Ran.kickabout;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary input is read, a slip is named, and neither gives a wrong result. */
class SlipsTest {
  @TempDir Path folder;

  private Ran playWith(String kind, Object team) throws IOException {
    Path scene =
        Files.writeString(
            folder.resolve("yard.yaml"),
            "players: [{team: ours, at: [-1, 0]}]\nobjects:\n- {kind: ball, at: [1, 0]}\n- {at: [2, 2], kind: "
                + kind
                + "}\n");
    return kickabout("play", scene, "--team", team, "--seconds", 1, "--out", folder.resolve("run"));
  }

  @ParameterizedTest
  @CsvSource({
    "goal-post, goalpost",
    "goal post, goalpost",
    "goalpast, goalpost",
    "bal, ball",
    "“ball”, ball",
    "cans, can",
    "cna, can",
    "robbot, robot"
  })
  void aNearMissOfAKindIsRefused(String kind, String meant) throws IOException {
    Ran ran = playWith(kind, "kickabout");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("yard.yaml:4", "Did you mean '" + meant + "'");
    assertThat(folder.resolve("run")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wall", "car", "chair", "cane", "bin", "rock"})
  void anotherThingIsAnObstacleAndSaidToBe(String kind) throws IOException {
    Ran ran = playWith(kind, "kickabout");
    assertThat(ran.out()).contains("Recording");
    assertThat(ran.err()).contains("'" + kind + "' is no concept");
  }

  @Test
  void aPlaybookMayHaveAWordThatLooksLikeASlipAndPathsWithBackslashes() throws IOException {
    Path team = Files.createDirectories(folder.resolve("team/formations")).getParent();
    Files.writeString(
        team.resolve("playbook.yaml"),
        "format: 1\nextends: kickabout\nformations: [{file: '.\\formations\\own.xml'}]\n");
    Files.copy(
        Path.of(System.getProperty("kickabout.root"), "playbooks/kickabout/formations/4-3-3.xml"),
        team.resolve("formations/own.xml"));
    Files.writeString(team.resolve("concepts.yaml"), "goal-post: {is-a: post}\n");

    Ran ran = playWith("goal-post", team);
    assertThat(ran.err()).isEmpty();
    assertThat(ran.out()).contains("Recording");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "play nowhere",
        "play cans --sed 3",
        "plan a.pddl b.pddl",
        "view none.kick",
        "see none.png",
        "drill"
      })
  void badInputIsToldAsJsonToo(String line) throws IOException {
    Ran ran = kickabout((Object[]) (line + " --json").split(" "));
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.json().get("error").asText()).isEqualTo(ran.err().strip());
  }

  @Test
  void joinTakesTheLeaguesShortOptions() {
    assertThat(kickabout("join", "2d", "-p", 6000, "-t", "not a name").err())
        .contains("letters")
        .doesNotContain("Unknown option");
  }

  @Test
  void aLogThatEndsInAShootOutHasAWinner() throws IOException {
    Path log =
        Files.writeString(
            folder.resolve("cup.rcg"),
            """
        ULG6
        (team 1 Lions Bears 1 1)
        (show 1 ((b) 0 0 0 0))
        (team 2 Lions Bears 1 1 1 0 0 0)
        (show 2 ((b) 0 0 0 0))
        (team 3 Lions Bears 1 1 1 2 2 1)
        (playmode 3 time_over)
        """);
    JsonNode viewed = kickabout("view", log, "--out", folder, "--json").json();
    assertThat(viewed.get("penalties")).hasToString("[1,2]");
    assertThat(viewed.get("winner").asText()).isEqualTo("Bears");
    assertThat(kickabout("export", log, "--out", folder).out())
        .contains("score 1-1", "Bears won 2-1 on penalties.");
  }
}
