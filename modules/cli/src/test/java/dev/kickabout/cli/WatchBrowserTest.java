package dev.kickabout.cli;

import static dev.kickabout.cli.Ran.kickabout;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.SelectOption;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class WatchBrowserTest {
  @RegisterExtension static final Tab TAB = new Tab();

  @TempDir Path folder;

  @Test
  void aCoachFollowsAMatchGivesAndDropsAnOrderAndKeepsThePageAfterCtrlC() throws Exception {
    try (Running play = new Running("play", "league-2d", "--watch", "--out", folder)) {
      String address = play.address();
      TAB.page().navigate(address);
      TAB.at("#tab-rules").click();
      TAB.at("#order-rule").fill("!(in 4 their-hafl)");
      TAB.sees("#order-answer.refused").containsText("Did you mean 'their-half'?");
      TAB.at("#order-rule").fill("(in 4 our-box) & (in 4 their-box)");
      TAB.sees("#order-answer.refused").containsText("cannot be kept");
      TAB.at("#order-rule").fill("!(in 4 their-t");
      TAB.sees("#completions option").hasAttribute("value", "!(in 4 their-third");

      assertRefusesStrangers(address);
      giveAndDrop("{player} stays out of {zone}", "Number 1 is never in the centre circle.");
      assertThat(play.await("(order .*)")).startsWith("order 'mine': number 1 is never in");
      assertThat(play.await("(order .*)")).isEqualTo("order 'mine' is dropped");

      assertNoClickIsLost();
      TAB.at("[data-key='theirs-3']").click();
      String moment = TAB.at("#clock").textContent().split(" ", -1)[0];
      TAB.page().reload();
      TAB.sees("#players [aria-pressed=true]").hasAttribute("data-player", "theirs-3");
      TAB.sees("#clock").containsText(moment + " /");

      play.interrupt();
      Path page = Path.of(play.await("Page: (.*)"));
      TAB.sees("#notice").containsText("The server has stopped");
      TAB.at("#tab-mind").click();
      TAB.at("[data-key='theirs-5']").click();
      TAB.sees("#mind").not().containsText("Working out");
      TAB.page().navigate(page.toUri() + "#panel=story");
      TAB.sees("#lines").containsText("order 'mine' is dropped");
      assertThat(kickabout("replay", folder, "--player", 1).status()).isZero();
    }
  }

  @Test
  void withJoinOrdersGoByTheCoachAndThePageOutlivesTheMatch() throws Exception {
    try (RelayServer server = RelayServer.start();
        Running join =
            new Running(
                "join",
                "2d",
                "--host",
                "127.0.0.1",
                "--port",
                server.port(),
                "--players",
                1,
                "--patience",
                60,
                "--watch",
                "--out",
                folder)) {
      TAB.page().navigate(join.address());
      TAB.at("#tab-rules").click();
      giveAndDrop("No back passes", "We never pass backward.");

      server.blowTheFinalWhistle();
      join.await("(until you close it)");
      TAB.sees("#notice").containsText("The run is over");
      TAB.sees("#order-give").isHidden();
      TAB.page().reload();
      TAB.at("#scrub").fill("0.5");
      TAB.at("#tab-mind").click();
      TAB.sees("#sentence").containsText("at level");
      TAB.page().navigate("about:blank");
      assertThat(join.status()).isZero();
      assertThat(folder.resolve("replay.html")).exists();
    }
  }

  @Test
  void aBridgeIsWatchedAndTakesOrdersFromAFile() throws Exception {
    Path orders =
        Files.writeString(
            folder.resolve("orders.yaml"),
            "- {time: 1, name: hands-off, rule: '!touch | start'}\n- {time: 3, drop: hands-off}");
    try (Running bridge = new Running("bridge", "--watch", "--orders", orders, "--out", folder)) {
      TAB.page().navigate(bridge.address() + "#panel=story");
      for (int tenth = 0; tenth < 70; tenth++) {
        bridge.type("{\"time\": " + tenth / 10.0 + ", \"odometry\": [0, 0, 0], \"objects\": []}");
        bridge.await("(\\{.*)");
      }
      TAB.sees("#lines").containsText("0:01.0order 'hands-off': we touch the ball only if");
      TAB.sees("#lines").containsText("0:03.0order 'hands-off' is dropped");

      bridge.interrupt();
      assertThat(Path.of(bridge.await("Page: (.*)"))).exists();
    }
  }

  @Test
  void aBusyPortLeavesNothingBehind() throws IOException {
    try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Ran ran =
          kickabout("play", "cans", "--watch", busy.getLocalPort(), "--out", folder.resolve("run"));

      assertThat(ran.status()).isEqualTo(Exit.BAD_INPUT);
      assertThat(ran.err()).contains("Choose a free port");
      assertThat(folder).isEmptyDirectory();
    }
  }

  private static void giveAndDrop(String pattern, String sentence) {
    TAB.at("#pattern")
        .selectOption(new SelectOption().setLabel(pattern.replace('{', '[').replace('}', ']')));
    TAB.at("#order-name").fill("mine");
    TAB.at("#order-give").click();
    TAB.sees("#order-answer").containsText("Given. " + sentence + " Proved");
    TAB.sees("#lanes").containsText(sentence);
    TAB.at("[data-drop=mine]").click();
    TAB.sees("#standing li").hasCount(0);
  }

  /** The page is renewed while the button is down. */
  private static void assertNoClickIsLost() {
    TAB.at("#tab-story").click();
    TAB.at("#routine").check();
    for (String line : List.of("kick-off for us", "order 'mine' is dropped", "order 'mine':")) {
      Locator button =
          TAB.at("#lines button").filter(new Locator.FilterOptions().setHasText(line)).first();
      button.click(new Locator.ClickOptions().setDelay(1100));
      TAB.sees("#clock").containsText(button.locator("time").textContent() + " /");
    }
  }

  private static void assertRefusesStrangers(String address)
      throws IOException, InterruptedException {
    String token = TAB.at("#token").getAttribute("content");
    String own = address.substring(0, address.length() - 1);
    assertThat(
            List.of(
                ask(address, "http://localhost:1", token),
                ask(address, "null", token),
                ask(address, own, "0".repeat(32)),
                ask(address, own, token)))
        .containsExactly(403, 403, 403, 200);
  }

  private static int ask(String address, String origin, String token)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + "orders"))
            .header("Origin", origin)
            .header("X-Kickabout-Token", token)
            .POST(HttpRequest.BodyPublishers.ofString("{\"drop\": \"nothing\"}"))
            .build();
    return HttpClient.newHttpClient()
        .send(request, HttpResponse.BodyHandlers.discarding())
        .statusCode();
  }
}
