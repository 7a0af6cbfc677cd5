package dev.kickabout.cli;

import static dev.kickabout.cli.Ran.kickabout;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleCommandsTest {
  private static final String PASS_FIRST = "goal -> (!(won | restart) S pass)";

  @TempDir Path folder;

  private Path playbook(String file, String text) throws IOException {
    Path team = Files.createDirectories(folder.resolve("team"));
    Files.writeString(team.resolve("playbook.yaml"), "extends: kickabout");
    Files.writeString(team.resolve(file), text);
    return team;
  }

  private List<String[]> rows(String file) throws IOException {
    return Files.readAllLines(folder.resolve("tables").resolve(file)).stream()
        .map(line -> line.split(",", -1))
        .toList();
  }

  @Test
  void aRunTellsEachBreachReplaysUnderItsRulesAndExports() throws IOException {
    Path run = folder.resolve("run");
    String deadline = "!throughout(2 s, !touch)";
    Ran told =
        kickabout("play", "spl", "--rule", deadline, "--rule", "!(in 1 our-box)", "--out", run);
    assertThat(told.status()).isEqualTo(Exit.NO);
    assertThat(told.out())
        .contains(
            "0:02.1  our rule '" + deadline + "' is broken",
            "Rule !(in 1 our-box): kept.",
            "goal not achieved");
    assertThat(kickabout("replay", run).status()).isZero();
    assertThat(kickabout("replay", run, "--team", "kickabout").status()).isZero();

    JsonNode exported =
        kickabout("export", run, "--out", folder.resolve("tables"), "--rule", "!goal", "--json")
            .json();

    assertThat(exported.get("rules").findValuesAsText("rule"))
        .containsExactly(deadline, "!(in 1 our-box)", "!goal");
    assertThat(exported.at("/rules/2/broken").asInt()).isOne();
    assertThat(exported.at("/rules/2/breaches/0/player").asInt()).isOne();
    assertThat(rows("tracking.csv").get(0))
        .containsExactly("time", "mode", "team", "player", "x", "y");
    assertThat(rows("tracking.csv").get(1)).startsWith("0", "play-on", "ball", "");
    assertThat(rows("events.csv").stream().map(row -> row[1] + " " + row[2]).distinct())
        .containsExactly("event team", "restart ", "touch ours", "goal ours");
  }

  @Test
  void aLogIsExportedInTheFrameOfTheTeamThatIsOurs() throws IOException {
    String players = " ((l 1) 0 0x1 -9 0 0 0 0 0) ((r 7) 0 %s 10 5 0 0 0 0))\n";
    Path log = folder.resolve("match.rcg");
    Files.writeString(
        log,
        "ULG6\n(playmode 1 play_on)\n(team 1 Others Kickabout 0 0)\n"
            + "(show 1 ((b) 9 5 0 0)"
            + players.formatted("0x1")
            + "(show 2 ((b) 7 5 -2 0)"
            + players.formatted("0x3"));

    assertThat(kickabout("export", log, "--out", folder.resolve("tables")).out())
        .contains("Ours: Kickabout");
    assertThat(rows("events.csv").get(2)).containsExactly("0.2", "touch", "ours", "7", "-9", "5");

    kickabout("export", log, "--out", folder.resolve("tables"), "--ours", "left");
    assertThat(rows("events.csv").get(2)).containsExactly("0.2", "touch", "theirs", "7", "9", "-5");

    Files.writeString(folder.resolve("tables/events.csv"), "my own notes");
    assertThat(kickabout("export", log, "--out", folder.resolve("tables")).status())
        .isEqualTo(Exit.BAD_INPUT);
    assertThat(folder.resolve("tables/events.csv")).hasContent("my own notes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      value = {
        "play cans # !(touch 2) # unknown shirt '2'",
        "play cans # !(in ball our-box) # the scene has none",
        "drill kickabout --scene spl # !pas # Did you mean 'pass'?",
        "tournament kickabout paper --scene spl-match # !(touch 6) # from 1 to 5",
        "join 2d --players 3 # !(touch 4) # from 1 to 3",
        "bridge # !(in 1 box) # unknown zone 'box'"
      })
  void everyCommandRefusesARuleThatDoesNotFitAndWritesNothing(
      String command, String rule, String cause) {
    Path out = folder.resolve("out");
    Ran ran =
        kickabout(
            Stream.concat(Stream.of(command.split(" ")), Stream.of("--rule", rule, "--out", out))
                .toArray());

    assertThat(ran.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(ran.err()).startsWith("--rule: ").contains(cause);
    assertThat(out).doesNotExist();
  }

  @Test
  void checkNamesRulesThatLeaveNoGoalAndWhatIsOnlyAPreference() throws IOException {
    Path team = playbook("rules.yaml", "alone: '!pass'\nkeep-it: '!lost'");
    assertThat(kickabout("check", team, "--json").json().findValuesAsText("verdict"))
        .endsWith("proved", "preference");

    Ran ran = kickabout("check", team, "--rule", PASS_FIRST);

    assertThat(ran.status()).isEqualTo(Exit.NO);
    assertThat(ran.err())
        .contains("Rules 'alone' and '" + PASS_FIRST + "' together", "we score: breaks 'alone'");
  }

  @Test
  void aFluentsArgumentThatMeansNothingIsRefused() throws IOException {
    Ran ran = kickabout("check", playbook("bindings.yaml", "fluents:\n  threatened: near bananas"));

    assertThat(ran.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(ran.err()).contains("bindings.yaml:2", "'bananas'");
  }

  @Test
  void aTournamentHoldsItsFirstTeamToARuleOnEitherSide() throws IOException {
    String deadline = "!throughout(2 s, !touch)";
    JsonNode result =
        kickabout(
                "tournament",
                "kickabout",
                "paper",
                "--scene",
                "spl-match",
                "--matches",
                2,
                "--seconds",
                2,
                "--rule",
                deadline,
                "--out",
                folder.resolve("out"),
                "--json")
            .json();

    assertThat(result.at("/rules/0/rule").asText()).isEqualTo(deadline);
    assertThat(result.at("/rules/0/broken").asInt()).isEqualTo(2);
  }
}
