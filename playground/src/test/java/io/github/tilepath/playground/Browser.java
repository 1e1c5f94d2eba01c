package io.github.tilepath.playground;

import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.os.ExecutableFinder;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium, and a server of the built page for it. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;

  private final HttpServer server;

  Browser() throws IOException {
    ChromeOptions options =
        new ChromeOptions()
            .addArguments("--headless", "--disable-gpu", "--disable-quic", "--hide-scrollbars")
            .addArguments("--disable-background-networking", "--disable-component-update")
            .addArguments("--disable-sync", "--no-first-run");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    String executable =
        Objects.requireNonNull(
            new ExecutableFinder().find("chromedriver"),
            "these tests need chromedriver on the PATH");
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(new File(executable)).build(),
            options);
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
    server = Server.start(Path.of("target/site"), 0);
  }

  void open(int width, int height, boolean phone) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone));
    driver.get(Server.address(server));
    waitUntil(() -> !find("#message").getText().startsWith("Loading"));
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void waitUntil(BooleanSupplier condition) {
    new WebDriverWait(driver, Duration.ofMinutes(2), Duration.ofMillis(50))
        .until(unused -> condition.getAsBoolean());
  }

  void waitForPaint() {
    driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  /** Runs the page's own scripts only after {@code script}, for as long as the action lasts. */
  void withFirstScript(String script, Runnable action) {
    Map<String, Object> added =
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    try {
      action.run();
    } finally {
      driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", added);
    }
  }

  /** Returns the lines that a module's main method prints. */
  List<?> runMain(String module) {
    return (List<?>)
        driver.executeScript(
            """
            const lines = [];
            console.log = (line) => lines.push(line);
            return TeaVM.wasmGC.load(arguments[0]).then(({ exports }) => {
              exports.main([]);
              return lines;
            });
            """,
            module);
  }

  @Override
  public void close() {
    server.stop(0);
    driver.quit();
  }
}
