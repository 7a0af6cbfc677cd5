package dev.kickabout.cli;

import static dev.kickabout.cli.Ran.kickabout;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.options.BoundingBox;
import dev.kickabout.game.input.Times;
import dev.kickabout.lab.tournament.StandingsReport;
import dev.kickabout.lab.tournament.Tournament;
import dev.kickabout.lab.trial.JobFolder;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.TrialResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewBrowserTest {
  @RegisterExtension static final Tab TAB = new Tab();

  private static final Path EXAMPLES =
      Path.of(System.getProperty("kickabout.root"), "examples/set-plays");
  private static final Path CORNER = EXAMPLES.resolve("corner-unopposed.yaml");

  @TempDir static Path run;
  private static String story;

  @TempDir Path folder;

  @BeforeAll
  static void play() {
    story =
        kickabout(
                "play",
                CORNER,
                "--seconds",
                12,
                "--seed",
                4,
                "--rule",
                "!(touch 2) & !(pass any 8)",
                "--out",
                run)
            .out();
  }

  private static void open(Path page, String link) {
    TAB.page().navigate(page.toUri() + link);
    TAB.sees("#clock").not().isEmpty();
  }

  @Test
  void theTerminalThePageTheFiguresAndTheExportTellOfOneGoalAndAClickShowsItsShot()
      throws IOException {
    Matcher goal =
        Pattern.compile("(?m)^(\\S+) \\((cycle \\d+)\\)  (goal! 1-0, by our (\\d+)[^;\\n]*)")
            .matcher(story);
    assertThat(goal.find()).as(story).isTrue();
    kickabout("export", run, "--out", folder);
    List<String> rows = Files.readAllLines(folder.resolve("story.csv"));
    assertThat(rows)
        .filteredOn(row -> row.contains(goal.group(3)))
        .singleElement()
        .satisfies(
            row ->
                assertThat(Times.text(Double.parseDouble(row.split(",", -1)[0])))
                    .isEqualTo(goal.group(1)));

    open(run.resolve("replay.html"), "#panel=story");
    TAB.sees("#lines button:has(.goal)").hasText(goal.group(1) + goal.group(3) + goal.group(2));
    long shots = story.lines().filter(line -> line.contains(" shoots")).count();
    TAB.sees("#lines .shot").hasCount((int) shots);
    TAB.sees("#lines").containsText("full time");
    TAB.at("#lines button:has(.goal)").click();
    TAB.at("#tab-mind").click();
    TAB.sees("#players [aria-pressed=true]").hasText(goal.group(4));
    TAB.sees("#options .lit").containsText(Pattern.compile("shot.*chosen"));
    TAB.sees("#score").hasText("0 – 0");
    TAB.at("#tab-figures").click();
    TAB.sees(".versus:has-text('shots')").hasText(shots + "shots0");
  }

  @Test
  void aPlayersReasonsAreInWordsWithWhatARuleRefused() {
    Matcher kick = Pattern.compile("(?m)^(\\S+) .*our (\\d+) kicks").matcher(story);
    assertThat(kick.find()).isTrue();
    open(run.resolve("replay.html"), "#t=" + kick.group(1) + "&player=" + kick.group(2));
    TAB.page().keyboard().press("ArrowLeft");

    TAB.sees("#options").containsText(Pattern.compile("pass to 8.*forbidden by “!\\(touch 2\\)"));
    TAB.sees("#sentence").containsText("the policy says “pass”");
    TAB.sees("#formula .part-row >> nth=0")
        .containsText("at some time number " + kick.group(2) + " is at the ball");
    TAB.sees("#formula").containsText("O is “once”");
    TAB.sees("#reasons section:has(#policy)").not().containsText("robot1");
    TAB.at("#tab-rules").click();
    TAB.sees("#lanes").containsText(Pattern.compile("Number 2 never touches the ball.*now kept"));
    assertThat(story).contains("a pair of goals and field lines");
  }

  @ParameterizedTest
  @CsvSource({"t=0:08.8, 0:08.8", "t=8.8s, 0:08.8", "cycle=31, 0:03.1"})
  void anAddressNamesAMomentAsThePageShowsIt(String link, String moment) {
    open(run.resolve("replay.html"), "#" + link);

    TAB.sees("#clock").containsText(moment + " /");
  }

  @Test
  void viewAddsAPlayerToThePage() throws IOException {
    kickabout("play", EXAMPLES.resolve("corner.yaml"), "--seconds", 2, "--out", folder);
    Files.delete(folder.resolve("replay.html"));
    kickabout("view", folder, "--player", 9);

    assertThat(
            kickabout("view", folder, "--player", "theirs-3", "--to", "0:01.5", "--json")
                .json()
                .get("minds"))
        .extracting(JsonNode::asText)
        .containsExactly("9", "theirs-3");
    open(folder.resolve("replay.html"), "#t=1.9&player=9");
    TAB.sees("#reasons").isVisible();
  }

  @Test
  void onAPhoneTheKeyboardReachesEveryControlAndNothingIsCutOff() {
    TAB.page().setViewportSize(360, 740);
    open(run.resolve("replay.html"), "#t=5");
    for (String panel : List.of("mind", "story", "rules", "set-play", "figures")) {
      TAB.at("#tab-" + panel).focus();
      TAB.page().keyboard().press(" ");
      TAB.sees("#" + panel).isVisible();
      TAB.sees("#clock").containsText("0:05.0 /");
      assertThat(
              TAB.page()
                  .evaluate(
                      """
          [...document.querySelectorAll('button, input, select, td, p, h2, .name')]
            .filter(one => one.checkVisibility() && !one.closest('#marks'))
            .filter(one => one.getBoundingClientRect().right > innerWidth
              || (one.matches('button, input, select') ? one.tabIndex < 0 : one.scrollWidth > one.clientWidth + 1))
            .map(one => one.outerHTML)"""))
          .as(panel)
          .isEqualTo(List.of());
    }
    TAB.at("[data-key='3']").focus();
    TAB.page().keyboard().press("Enter");
    TAB.sees("#players [aria-pressed=true]").hasText("3");
    TAB.sees("#players [aria-pressed=true]").isFocused();
  }

  @Test
  void aCornerThatIsDrawnAndSavedIsPlayedAndItsDrillLinksToTheReplay() throws IOException {
    open(run.resolve("replay.html"), "#panel=set-play");
    BoundingBox ground = TAB.at("#ground").boundingBox();
    TAB.page()
        .mouse()
        .click(ground.x + 0.87 * ground.width, ground.y + 0.5 * ground.height - 0.2 * ground.width);
    TAB.page().getByLabel("Pass to p1").click();
    TAB.page().getByLabel("Add a player").click();
    TAB.page().getByLabel("p2 y").fill("9");
    TAB.page().getByLabel("Add a run for p2").click();
    TAB.page().getByLabel("Pass to p2").click();
    TAB.page()
        .waitForDownload(() -> TAB.at("#play-save").click())
        .saveAs(folder.resolve("team/my-play.yaml"));
    Files.writeString(
        folder.resolve("team/playbook.yaml"),
        "extends: kickabout\n" + TAB.at("#play-line").textContent());

    Ran drill =
        kickabout(
            "drill",
            folder.resolve("team"),
            "--scene",
            CORNER,
            "--seeds",
            2,
            "--seconds",
            10,
            "--out",
            folder.resolve("drill"));

    assertThat(drill.out()).contains("carried out 2 of 2 set plays as drawn");
    TAB.page().navigate(folder.resolve("drill/report.html").toUri().toString());
    TAB.at("a").last().click();
    TAB.at("#tab-story").click();
    TAB.sees("#lines").containsText("corner-kick for us");
  }

  @Test
  void sixGoallessDrawsLeaveRoomForDoubt() {
    kickabout(
        "tournament",
        "kickabout",
        "paper",
        "--scene",
        "spl-match",
        "--matches",
        6,
        "--seconds",
        1,
        "--replays",
        1,
        "--out",
        folder);
    TAB.page().navigate(folder.resolve("report.html").toUri().toString());

    TAB.sees(".finding")
        .containsText(
            "cannot be told from paper: won 0, drew 6, lost 0; goal difference +0.00 (-0.56 to +0.56)");
    TAB.sees("body").containsText("In brackets is the 95% interval");
    TAB.sees("a").hasCount(1);
  }

  @Test
  void fiveWinsAndADrawGetAVerdictThatAgreesWithItsIntervals() {
    Tournament tournament =
        new Tournament(List.of("a", "b"), "stadium", 6, 0, 1, false, false, List.of());
    LocalRunner runner =
        new LocalRunner(
            1,
            trial -> {
              int goals = trial.id().endsWith("-5") ? 0 : 3;
              boolean home = trial.home().playbook().equals("a");
              return new TrialResult(
                  trial.id(), home ? goals : 0, home ? 0 : goals, "", 0, 0, false, 0, "");
            });
    try (JobFolder job =
        JobFolder.open(
            Optional.of(folder), tournament, JobInputs.load(List.of(), List.of()), warning -> {})) {
      new StandingsReport(tournament.play(new ResultCache(runner, job.resultLog(), result -> {})))
          .write(folder);
    }
    TAB.page().navigate(folder.resolve("report.html").toUri().toString());

    TAB.sees(".finding")
        .containsText(
            "a looks better than b, but more matches are needed to be sure: won 5, drew 1, lost 0");
    TAB.sees(".finding")
        .containsText(
            "(48% to 100%) of the decided matches; equals win 50%, which is inside that interval. The goal difference alone would decide it");
  }

  @Test
  void aLogsStoryHasOwnGoalsHalfTimeAndBallsKickedOut() throws IOException {
    String show = "(show %d ((b) %s 0 0) ((l 4) 0 %s -9 0 0 0 0 0) ((r 7) 0 0x1 10 5 0 0 0 0))\n";
    Path log =
        Files.writeString(
            folder.resolve("match.rcg"),
            "ULG6\n(playmode 1 play_on)\n(team 1 <b> B 0 0)\n"
                + show.formatted(1, "-9 0", "0x3")
                + "(playmode 2 kick_in_r)\n"
                + show.formatted(2, "-9 34", "0x1")
                + "(playmode 3 play_on)\n"
                + show.formatted(3, "-50 0", "0x3")
                + "(playmode 4 goal_r)\n(team 4 <b> B 0 1)\n"
                + show.formatted(4, "-53 0", "0x1")
                + "(playmode 5 play_on)\n"
                + show.formatted(5, "0 0", "0x1").repeat(20)
                + "(playmode 6 kick_off_r)\n"
                + show.formatted(6, "0 0", "0x1"));
    kickabout("view", log, "--out", folder.resolve("log.html"));

    open(folder.resolve("log.html"), "");
    TAB.sees(".versus:has-text('balls lost')").hasText("1balls lost0");
    TAB.at("#tab-story").click();
    TAB.sees("#lines")
        .containsText(Pattern.compile("goal for B; 0-1, an own goal by <b>'s 4.*half time"));
  }
}
