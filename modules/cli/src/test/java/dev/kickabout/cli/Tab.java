package dev.kickabout.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A fresh tab of the system's Chromium for each test, which fails if a script of the page does. */
final class Tab implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  private final List<String> errors = new ArrayList<>();
  private Playwright driver;
  private Browser browser;
  private Page page;

  @Override
  public void beforeEach(ExtensionContext test) {
    if (driver == null) {
      Optional<Path> program =
          Stream.concat(
                  Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of),
                  Stream.of(System.getenv("PATH").split(File.pathSeparator))
                      .map(folder -> Path.of(folder, "chromium")))
              .filter(Files::isExecutable)
              .findFirst();
      assumeTrue(program.isPresent(), "Chromium is not installed");
      driver =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      browser =
          driver
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(program.get())
                      .setArgs(List.of("--disable-gpu")));
      PlaywrightAssertions.setDefaultAssertionTimeout(60_000);
    }
    page = browser.newPage(new Browser.NewPageOptions().setReducedMotion(ReducedMotion.REDUCE));
    errors.clear();
    page.onPageError(errors::add);
  }

  Page page() {
    return page;
  }

  Locator at(String selector) {
    return page.locator(selector);
  }

  LocatorAssertions sees(String selector) {
    return PlaywrightAssertions.assertThat(at(selector));
  }

  @Override
  public void afterEach(ExtensionContext test) {
    if (page != null) {
      page.close();
    }
    assertThat(errors).isEmpty();
  }

  @Override
  public void afterAll(ExtensionContext tests) {
    if (driver != null) {
      driver.close();
    }
  }
}
