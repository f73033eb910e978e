package dev.rookway.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/**
 * Gives each test a {@link Page} on its first visit, in one headless Chromium that they share, and
 * fails a test whose page logged an error. The browser and its driver come from the PATH; naming
 * both keeps Selenium from downloading either.
 */
final class Chromium implements ExecutionCondition, ParameterResolver, AfterEachCallback {
  private static final Optional<File> BROWSER =
      onPath("chromium").or(() -> onPath("chromium-browser"));
  private static final Optional<File> DRIVER = onPath("chromedriver");
  private static final String MISSING =
      "The playground's browser tests did not run: they need chromium and chromedriver on the PATH.";

  /** In an address, this query has the storage cleared before the page's own scripts run. */
  static final String FIRST_VISIT = "first";

  private static final String CLEAR_STORAGE =
      """
      if (location.search === "?%s") {
        localStorage.clear();
        sessionStorage.clear();
        history.replaceState(null, "", location.pathname + location.hash);
      }
      """
          .formatted(FIRST_VISIT);

  /** JUnit closes it after the last test. */
  private static final class Running implements AutoCloseable {
    final ChromeDriver driver;

    /** Tests share a tab, since a new one costs a process. Some leave another tab in its place. */
    String preparedTab = "";

    Running(ChromeDriver driver) {
      this.driver = driver;
    }

    @Override
    public void close() {
      driver.quit();
    }
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    if ((BROWSER.isPresent() && DRIVER.isPresent()) || Boolean.getBoolean("chromium.required")) {
      return ConditionEvaluationResult.enabled("Chromium is present or required");
    }
    System.err.println(MISSING);
    return ConditionEvaluationResult.disabled(MISSING);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Page.class;
  }

  @Override
  public Page resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Running running =
        store(context).getOrComputeIfAbsent(Running.class, key -> launch(), Running.class);
    ChromeDriver driver = running.driver;
    driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    driver.manage().logs().get("browser");
    if (!driver.getWindowHandle().equals(running.preparedTab)) {
      running.preparedTab = driver.getWindowHandle();
      driver.executeCdpCommand("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
      driver.executeCdpCommand(
          "Page.addScriptToEvaluateOnNewDocument", Map.of("source", CLEAR_STORAGE));
    }
    Page page = new Page(driver);
    page.emulateMotion("reduce");
    page.firstVisit("");
    return page;
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (context.getExecutionException().isEmpty()) {
      ChromeDriver driver = store(context).get(Running.class, Running.class).driver;
      assertThat(driver.manage().logs().get("browser").getAll())
          .filteredOn(entry -> entry.getLevel().getName().equals("SEVERE"))
          .map(LogEntry::getMessage)
          .isEmpty();
    }
  }

  private static ExtensionContext.Store store(ExtensionContext context) {
    return context.getRoot().getStore(ExtensionContext.Namespace.create(Chromium.class));
  }

  private static Running launch() {
    File browser = BROWSER.orElseThrow(() -> new AssertionError(MISSING));
    File chromedriver = DRIVER.orElseThrow(() -> new AssertionError(MISSING));
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browser)
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-first-run",
                "--accept-lang=en-US",
                "--disable-extensions",
                "--disable-gpu-compositing",
                "--disable-software-rasterizer",
                // Without these, the same renderer and frame serve each load.
                "--disable-features=BackForwardCache,RenderDocument",
                "--window-size=900,700");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium refuses to start as root without it.
    }
    ChromeDriver driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
    return new Running(driver);
  }

  private static Optional<File> onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
