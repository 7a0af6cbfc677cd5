package dev.kickabout.replay.page;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The system's Chromium, headless. Playwright downloads no browser of its own. */
record Chromium(Playwright driver, Browser browser) implements AutoCloseable {
  /** The program that the variable CHROMIUM names, or else the one on the PATH. */
  static Optional<Path> find() {
    return Optional.ofNullable(System.getenv("CHROMIUM"))
        .map(Path::of)
        .or(
            () ->
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                    .flatMap(
                        folder ->
                            Stream.of("chromium", "chromium-browser")
                                .map(name -> Path.of(folder, name)))
                    .filter(Files::isExecutable)
                    .findFirst());
  }

  static Chromium launch(Path program) {
    Playwright driver =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions()
            .setExecutablePath(program)
            .setArgs(List.of("--disable-gpu"));
    return new Chromium(driver, driver.chromium().launch(options));
  }

  @Override
  public void close() {
    driver.close();
  }
}
