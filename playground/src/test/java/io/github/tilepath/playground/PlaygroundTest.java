package io.github.tilepath.playground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.examples.sandbox.Level;
import io.github.tilepath.examples.sandbox.Point;
import io.github.tilepath.examples.sandbox.Sandbox;
import io.github.tilepath.examples.sandbox.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Uses the page as a visitor would, and holds it to a twin that runs on the JVM. */
class PlaygroundTest {
  private static Browser browser;

  private Sandbox twin;
  private PointerInput pointer;

  @BeforeAll
  static void startBrowser() throws IOException {
    browser = new Browser();
  }

  @AfterAll
  static void stopBrowser() {
    browser.close();
  }

  private void openOnDesktop() {
    browser.open(1280, 820, false);
    twin = new Sandbox(Level.WIDE);
    pointer = new PointerInput(PointerInput.Kind.MOUSE, "mouse");
  }

  private void openOnPhone() {
    browser.open(360, 740, true);
    twin = new Sandbox(Level.NARROW);
    pointer = new PointerInput(PointerInput.Kind.TOUCH, "finger");
  }

  private void choose(String name, String value) {
    String named = "[name=" + name + "]";
    String valued = "[value='" + value + "']";
    browser.find(named + valued + ", " + named + " " + valued).click();
    twin.set(name, value);
    browser.waitForPaint();
  }

  private void drag(int fromX, int fromY, int toX, int toY) {
    browser.driver.executeScript("scrollTo(0, 0)");
    Rectangle box = browser.find("#board").getRect();
    double scale = box.width / twin.board().size().x();
    Point[] ends = {twin.board().center(fromX, fromY), twin.board().center(toX, toY)};
    Sequence gesture = new Sequence(pointer, 0);
    for (int end = 0; end < 2; end++) {
      int x = (int) Math.round(box.x + ends[end].x() * scale);
      int y = (int) Math.round(box.y + ends[end].y() * scale);
      gesture.addAction(
          pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.viewport(), x, y));
      gesture.addAction(end == 0 ? pointer.createPointerDown(0) : pointer.createPointerUp(0));
    }
    browser.driver.perform(List.of(gesture));
    twin.press(ends[0].x(), ends[0].y());
    twin.dragTo(ends[1].x(), ends[1].y());
    twin.release();
    browser.waitForPaint();
  }

  private static String figure(String name) {
    return browser.driver.findElement(By.xpath("//dt[.='" + name + "']/../dd")).getText();
  }

  private void assertShows(String status, String cost) {
    assertEquals(List.of(status, cost), List.of(figure("Status"), figure("Cost")));
    assertLikeTheTwin();
  }

  private void assertLikeTheTwin() {
    assertEquals("", browser.find("#message").getText());
    assertEquals(twin.java(), browser.find("#java").getText());
    twin.figures()
        .forEach(
            (name, value) ->
                assertTrue(
                    name.startsWith("Time")
                        ? figure(name).matches("[\\d.]+ µs")
                        : figure(name).equals(value),
                    () -> name + " is " + figure(name) + " but " + value + " on the JVM"));
  }

  private static Object picture() {
    return browser.driver.executeScript("return document.getElementById('board').toDataURL()");
  }

  /** Leaves a picture in target for a person to look at. */
  private static void screenshot(String name) throws IOException {
    Files.write(Path.of("target", name + ".png"), browser.driver.getScreenshotAs(OutputType.BYTES));
  }

  @Test
  void theLibraryGivesTheRecordedDigests() throws IOException {
    openOnDesktop();
    assertEquals(
        Files.readAllLines(Path.of("../src/test/resources/digests.txt")),
        browser.runMain("digests.wasm"));
  }

  @Test
  void itOpensOnAPathAndEverySettingChangesWhatIsShown() throws IOException {
    openOnDesktop();
    assertEquals("FOUND", figure("Status"));
    screenshot("playground");
    for (Solver solver : Solver.values()) {
      choose("solver", solver.name());
      assertLikeTheTwin();
    }
    for (String setting :
        List.of(
            "policy FOUR_WAY",
            "size 2",
            "tiling HEX_ROWS",
            "wrap true",
            "show FIELD",
            "tiling HEX_COLUMNS")) {
      Object before = picture();
      choose(setting.split(" ")[0], setting.split(" ")[1]);
      assertLikeTheTwin();
      assertNotEquals(before, picture(), setting);
      screenshot(setting.replace(' ', '-'));
    }
  }

  @Test
  void everyCombinationOfTheControlsIsDrawn() {
    browser.open(360, 740, false);
    Object drawn =
        browser.driver.executeScript(
            """
            const controls = document.getElementById("playground").elements;
            async function tryAll([name, ...rest]) {
              if (!name) {
                await new Promise(requestAnimationFrame);
                return document.getElementById("message").hidden ? 1 : 0;
              }
              const control = controls[name];
              if (control.disabled) {
                return tryAll(rest);
              }
              let drawn = 0;
              for (const choice of control) {
                control.value = choice.value;
                choice.closest("[name]").dispatchEvent(new Event("change", { bubbles: true }));
                drawn += await tryAll(rest);
              }
              return drawn;
            }
            return tryAll(["show", "tiling", "policy", "wrap", "size", "solver"]);
            """);
    assertEquals("", browser.find("#message").getText());
    long scenes = Solver.values().length + 2;
    long movements = NeighborPolicy.values().length + 2;
    assertEquals(scenes * movements * 2 * 3, drawn);
  }

  @Test
  void aPhoneOnItsSideShowsTheWholeMap() throws IOException {
    browser.open(740, 360, true);
    screenshot("phone-on-its-side");
    assertTrue(browser.find("#board").getRect().height < 300);
  }

  @Test
  void aMouseDrawsAndDrags() {
    openOnDesktop();
    drag(3, 19, 2, 9);
    drag(36, 3, 12, 9);
    drawBetweenTheMarkers(23);
  }

  @Test
  void soDoesAFingerAtPhoneWidth() throws IOException {
    openOnPhone();
    screenshot("phone");
    drag(3, 18, 2, 9);
    drag(16, 2, 12, 9);
    drawBetweenTheMarkers(21);
  }

  /** The start is on (2, 9) and the goal on (12, 9). */
  private void drawBetweenTheMarkers(int lastRow) {
    browser.find("#clear").click();
    twin.clear();
    choose("policy", "FOUR_WAY");
    assertShows("FOUND", "10.00");
    choose("tool", "ROAD");
    drag(4, 9, 7, 9);
    assertShows("FOUND", "8.00");
    choose("tool", "MUD");
    drag(9, 0, 9, lastRow);
    assertShows("FOUND", "11.00");
    choose("tool", "WALL");
    drag(10, 0, 10, lastRow);
    assertEquals("UNREACHABLE", figure("Status"));
    assertEquals(
        true,
        browser.driver.executeScript(
            "return document.body.scrollWidth <= document.documentElement.clientWidth"));
    choose("tool", "LINK");
    drag(4, 9, 14, 9);
    assertShows("FOUND", "4.50");
    choose("tool", "GRASS");
    drag(14, 9, 14, 9);
    assertEquals("UNREACHABLE", figure("Status"));
    choose("wrap", "true");
    assertShows("FOUND", twin.board().grid.width() - 10 + ".00");
  }

  @Test
  void restoringTheMapKeepsTheSettings() {
    openOnDesktop();
    choose("policy", "FOUR_WAY");
    choose("tiling", "HEX_ROWS");
    browser.find("#clear").click();
    browser.find("#restore").click();
    choose("tiling", "SQUARES");
    assertLikeTheTwin();
  }

  @Test
  void twoArmiesPassThroughTheDoor() throws IOException {
    openOnPhone();
    choose("show", "CROWD");
    assertEquals("48", figure("Units"));
    browser.waitUntil(() -> Integer.parseInt(figure("Steps")) > 12);
    screenshot("crowd");
    browser.waitUntil(() -> figure("Arrived").equals("48"));
  }

  @Test
  void aBrowserThatCannotRunItGetsAMessage() {
    browser.withFirstScript("delete window.WebAssembly", this::openOnDesktop);
    assertTrue(browser.find("#message").getText().startsWith("This browser cannot run"));
    assertFalse(browser.find("#playground").isDisplayed());
  }
}
