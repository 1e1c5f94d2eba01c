package io.github.tilepath.playground;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.net.httpserver.HttpServer;
import io.github.tilepath.Cell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.os.ExecutableFinder;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Serves the built page, and operates it in a browser as a visitor would. */
final class Page implements AutoCloseable {
  final RemoteWebDriver driver;

  private final HttpServer server = Server.start(Path.of("target/site"), 0);

  Page(RemoteWebDriver driver) throws IOException {
    this.driver = driver;
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
  }

  static File onPath(String program) {
    String path = new ExecutableFinder().find(program);
    return new File(Objects.requireNonNull(path, "these tests need " + program + " on the PATH"));
  }

  /** Loads the page anew. The fragment may be empty. */
  void open(String fragment) {
    driver.get("about:blank");
    driver.get(Server.address(server) + fragment);
    waitForLoad();
  }

  void reload() {
    driver.navigate().refresh();
    waitForLoad();
  }

  private void waitForLoad() {
    poll(() -> !text("#message").startsWith("Loading"));
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  String figure(String name) {
    return driver.findElement(By.xpath("//dt[.='" + name + "']/../dd")).getText();
  }

  /** Fails at once if the page stops. */
  void waitUntil(BooleanSupplier condition) {
    poll(
        () -> {
          assertEquals("", text("#message"));
          return condition.getAsBoolean();
        });
  }

  private void poll(BooleanSupplier condition) {
    new WebDriverWait(driver, Duration.ofMinutes(2), Duration.ofMillis(100))
        .until(unused -> condition.getAsBoolean());
  }

  void waitForPaint() {
    driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  void click(String selector) {
    find(selector).click();
    waitForPaint();
  }

  /** A check box is clicked, whatever the value. */
  void choose(String name, String value) {
    String named = "[name=" + name + "]";
    String valued = "[value='" + value + "']";
    click(named + valued + ", " + named + " " + valued + ", " + named + "[type=checkbox]");
  }

  /** Returns a move to the middle of a square, on a map with so many columns. */
  Sequence moveTo(Sequence gesture, PointerInput pointer, int columns, int x, int y) {
    driver.executeScript("scrollTo(0, 0)");
    Rectangle box = find("#board").getRect();
    double scale = (double) box.width / columns;
    return gesture.addAction(
        pointer.createPointerMove(
            Duration.ZERO,
            PointerInput.Origin.viewport(),
            (int) (box.x + (x + 0.5) * scale),
            (int) (box.y + (y + 0.5) * scale)));
  }

  void drag(PointerInput pointer, int columns, int fromX, int fromY, int toX, int toY) {
    Sequence gesture = new Sequence(pointer, 0);
    moveTo(gesture, pointer, columns, fromX, fromY).addAction(pointer.createPointerDown(0));
    moveTo(gesture, pointer, columns, toX, toY).addAction(pointer.createPointerUp(0));
    driver.perform(List.of(gesture));
    waitForPaint();
  }

  Object picture() {
    return driver.executeScript("return document.getElementById('still').toDataURL()");
  }

  /** Returns the squares whose middle shows a unit of a colour, on a map with so many columns. */
  List<Cell> units(int columns, int color) {
    List<?> cells =
        (List<?>)
            driver.executeScript(
                """
                const [columns, red, blue] = arguments;
                const canvas = document.getElementById("moving");
                const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                const middle = (i) => Math.floor((i + 0.5) * canvas.width / columns);
                const cells = [];
                for (let cell = 0; middle(Math.floor(cell / columns)) < canvas.height; cell++) {
                  const at = 4 * (middle(Math.floor(cell / columns)) * canvas.width + middle(cell % columns));
                  if (data[at] === red && data[at + 2] === blue) {
                    cells.push(cell);
                  }
                }
                return cells;
                """,
                columns, color >> 16 & 0xff, color & 0xff);
    return cells.stream()
        .map(cell -> ((Number) cell).intValue())
        .map(cell -> new Cell(cell % columns, cell / columns))
        .toList();
  }

  /** Leaves a picture in target for a person to look at. */
  void screenshot(String name) throws IOException {
    Files.write(Path.of("target", name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  /** Returns the lines that a module's main method prints. */
  List<?> runMain(String module) {
    return (List<?>)
        driver.executeAsyncScript(
            """
            const [module, done] = arguments;
            const lines = [];
            window.console.log = (line) => lines.push(line);
            window.TeaVM.wasmGC.load(module)
              .then(({ exports }) => exports.main([]))
              .catch((error) => lines.push(String(error)))
              .finally(() => done(lines));
            """,
            module);
  }

  @Override
  public void close() {
    server.stop(0);
    driver.quit();
  }
}
