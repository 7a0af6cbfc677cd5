package dev.kickabout.replay.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.replay.Runs;
import dev.kickabout.replay.recording.Picture;
import dev.kickabout.replay.recording.Recorder;
import dev.kickabout.replay.recording.Recording;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserTest {
  private static Chromium chromium;

  @TempDir Path folder;
  private final List<String> complaints = new ArrayList<>();
  private com.microsoft.playwright.Page tab;

  @BeforeAll
  static void launch() {
    assumeTrue(Chromium.find().isPresent(), "Chromium is not installed");
    chromium = Chromium.launch(Chromium.find().orElseThrow());
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  @AfterAll
  static void quit() {
    if (chromium != null) {
      chromium.close();
    }
  }

  /** With reduced motion, a page does not start to play by itself. */
  @BeforeEach
  void openTab() {
    tab =
        chromium
            .browser()
            .newPage(new Browser.NewPageOptions().setReducedMotion(ReducedMotion.REDUCE));
    tab.onPageError(complaints::add);
    tab.onConsoleMessage(message -> complaints.add(message.text()));
  }

  @AfterEach
  void hearNoComplaint() {
    tab.close();
    assertEquals(List.of(), complaints);
  }

  @Test
  void withTheNetworkOffOneScrubsPicksAPlayerAndReadsItsReason() {
    open(Runs.record(folder.resolve("run"), 30, true), Runs.SAME, Selection.DEFAULT, "");

    at("#scrub").fill("25.5");
    at("[data-player='1']").click();

    assertThat(at("#sentence")).hasText("Player 1 thinks of second 25.");
    assertThat(at("#score")).hasText("1 – 0");
    assertThat(at("#concepts .deduced text")).hasText("goal");
    assertThat(at("#levels")).containsText("∞no lines");
    assertThat(at("#formula .holds")).hasText("✓at some time scored");
    assertThat(at("#policy g.lit")).hasText("kick");
    assertThat(at("#jury .lit .name")).hasText("myOwn");
    assertThat(at("#jury .subsumed")).containsText("subsumed by myOwn");
  }

  @Test
  void keysMarksAndLinksMoveThroughTheRun() {
    open(
        Runs.record(folder.resolve("run"), 12, true),
        Runs.SAME,
        Selection.DEFAULT,
        "#t=1.5&player=1");
    assertThat(at("#sentence")).hasText("Player 1 thinks of second 1.");

    tab.keyboard().press(".");
    tab.keyboard().press("ArrowRight");
    tab.keyboard().press("n");
    assertThat(at("#sentence")).hasText("Player 2 thinks of second 2.");
    at("#link").click();
    assertThat(tab).hasURL(Pattern.compile("#t=2.1&player=2$"));
    assertThat(at("#mark-key")).hasText("goalshotnew levelnew planviolation");

    at("#marks button:has(.goal)").click();
    assertThat(at("#clock")).hasText("0:00.9 / 0:11.9");
    at("#speed").selectOption("16");
    at("#play").click();
    assertThat(at("#clock")).hasText("0:11.9 / 0:11.9");
  }

  @Test
  void namesStayText() {
    open(Runs.record(folder.resolve("run"), 6, true), Runs.SAME, Selection.DEFAULT, "#t=3");

    assertThat(at("#title")).hasText(Runs.MARKUP);
    assertThat(at("#home")).hasText(Runs.MARKUP);
    assertThat(at("#concepts .lit > text")).hasText(Runs.MARKUP);
    at("#tab-story").click();
    assertThat(at("#story")).containsText("goal! 1-0, by our 2");
    assertThat(at("b:text-is('x')")).hasCount(0);
  }

  @Test
  void aBeliefInThePlayersOwnFrameIsLaidOverTheTruth() {
    open(Runs.record(folder.resolve("run"), 12, true), Runs.SAME, Selection.DEFAULT, "#player=1");

    at("#tab-figures").click();

    assertThat(at("#figures")).containsText("mean 0.00 m, worst 0.00 m");
    assertThat(at("#figures canvas")).hasCount(3);
  }

  @Test
  void whereTodaysCodeDiffersTheRecordedDecisionIsShown() {
    open(
        Runs.record(folder.resolve("run"), 6, true),
        (header, seat) -> Runs.player(seat.number(), 4),
        Selection.DEFAULT,
        "#t=3");
    assertThat(at("#sentence")).hasText("Player 2 thinks of second 3.");

    at("#scrub").fill("5");

    assertThat(at("#sentence")).hasText("Number 2 moves to a spot.");
    assertThat(at("#mind-notice")).containsText("Today's code decides otherwise");
    assertThat(at("#reasons")).isHidden();
  }

  @Test
  void thePageSaysWhatItLacksAndHowToGetIt() throws IOException {
    Path file = Runs.record(folder.resolve("run"), 6, false);
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 2 / 3));

    open(file, Runs.SAME, new Selection(List.of("1"), 0, 9), "#t=1&player=2");

    assertThat(at("#notice")).containsText("cut short");
    assertThat(at("#notice")).containsText("No truth was recorded");
    assertThat(at("#mind-notice")).containsText("--player 2");
  }

  @Test
  void aCameraFrameIsShownOnlyNearItsTime() throws IOException {
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(32, 24, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg);
    Path file = folder.resolve("run");
    try (Recorder recorder = Recorder.create(file, Runs.header())) {
      Runs.play(recorder, Runs.seat(recorder), 0, 6, true);
      recorder.picture(
          Team.OURS,
          2,
          new Picture(
              2, List.of(new Picture.Detection("ball", 0.1, 0.2, 0.3, 0.4)), jpeg.toByteArray()));
    }

    open(file, Runs.SAME, Selection.DEFAULT, "#t=2.2");
    assertThat(at("#camera")).isVisible();
    at("#scrub").fill("5");
    assertThat(at("#camera")).isHidden();
  }

  @ParameterizedTest(name = "with truth: {0}")
  @ValueSource(booleans = {true, false})
  void aLiveRunIsFollowedFromBeforeItBeginsToItsEnd(boolean withTruth) {
    Path file = folder.resolve("live");
    try (PageServer server = new PageServer(Runs.SAME, 0)) {
      tab.navigate(server.address());
      assertThat(at("#title")).containsText("Waiting");

      try (Recorder recorder = Recorder.create(file, Runs.header())) {
        server.show(() -> Recording.follow(file));
        List<Player> players = Runs.seat(recorder);
        Runs.play(recorder, players, 0, 5, withTruth);
        assertThat(at("#sentence")).containsText("thinks of second 3.");
        Runs.play(recorder, players, 5, 25, withTruth);
        assertThat(at("#sentence")).containsText("thinks of second 23.");
      }

      assertThat(at("#notice")).containsText("The run is over");
      assertThat(at("#clock")).hasText("0:24.9 / 0:24.9");
      tab.navigate("about:blank");
    }
  }

  private void open(Path file, PlayerSource playerSource, Selection selection, String link) {
    Path page = folder.resolve("page.html");
    try (Recording recording = Recording.open(file)) {
      ReplayPage.write(recording, playerSource, selection, page);
    }
    tab.context().setOffline(true);
    tab.navigate(page.toUri() + link);
    assertThat(at("#clock")).not().isEmpty();
  }

  private Locator at(String selector) {
    return tab.locator(selector);
  }
}
