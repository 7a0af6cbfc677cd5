package dev.kickabout.replay.page;

import com.microsoft.playwright.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Measures how soon a page shows a mind, and how smoothly it plays. See dev/benchmarks/replay. */
final class PageSpeed {
  private static final int ROUNDS = 3;
  private static final String OPENED =
      "() => !document.getElementById('reasons').hidden && document.querySelector('#jury *') && performance.now()";
  private static final String FRAME_GAPS =
      """
      async () => {
        const times = [];
        while (times.length < 2 || times.at(-1) - times[0] < 5000) {
          times.push(await new Promise(requestAnimationFrame));
        }
        return times.slice(1).map((time, at) => time - times[at]);
      }""";

  private PageSpeed() {}

  public static void main(String[] arguments) throws IOException {
    Path page = Path.of(arguments[0]);
    System.out.printf(Locale.ROOT, "page: %.1f MB%n", Files.size(page) / 1e6);
    try (Chromium chromium = Chromium.launch(Chromium.find().orElseThrow())) {
      for (int round = 1; round <= ROUNDS; round++) {
        measure(chromium.browser(), page.toUri() + "#t=" + 100 * round);
      }
    }
  }

  private static void measure(Browser browser, String address) {
    try (var tab = browser.newPage(new Browser.NewPageOptions().setViewportSize(1440, 900))) {
      tab.navigate(address);
      Number opened = (Number) tab.waitForFunction(OPENED).jsonValue();
      tab.keyboard().press(" ");
      double[] gaps =
          ((List<?>) tab.evaluate(FRAME_GAPS))
              .stream().mapToDouble(gap -> ((Number) gap).doubleValue()).toArray();
      System.out.printf(
          Locale.ROOT,
          "opens in %.2f s; plays at %.1f frames a second; longest frame %.0f ms%n",
          opened.doubleValue() / 1000,
          1000 * gaps.length / Arrays.stream(gaps).sum(),
          Arrays.stream(gaps).max().orElseThrow());
    }
  }
}
