package io.github.tilepath.playground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.examples.sandbox.Level;
import io.github.tilepath.examples.sandbox.Neighbors;
import io.github.tilepath.examples.sandbox.Painter;
import io.github.tilepath.examples.sandbox.Sandbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Adds the tests that need Chromium's emulation of a phone or of a failing network. */
class ChromiumTest extends BrowserContract {
  private static final int PHONE_COLUMNS = 20;
  private static final PointerInput FINGER = new PointerInput(PointerInput.Kind.TOUCH, "finger");

  @Override
  RemoteWebDriver newDriver() {
    ChromeOptions options =
        new ChromeOptions()
            .addArguments("--headless", "--disable-gpu", "--disable-quic", "--hide-scrollbars")
            .addArguments("--disable-background-networking", "--disable-component-update")
            .addArguments("--disable-sync", "--no-first-run");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Page.onPath("chromedriver"))
            .build(),
        options);
  }

  private Map<String, Object> command(String name, Map<String, Object> parameters) {
    return ((ChromeDriver) page.driver).executeCdpCommand(name, parameters);
  }

  private void setScreen(int width, int height) {
    boolean phone = width < 1000;
    command(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone));
  }

  @BeforeEach
  void useALaptop() {
    setScreen(1366, 657);
  }

  private void assertLike(Sandbox twin) {
    assertEquals("", page.text("#message"));
    assertEquals(twin.java().strip(), page.text("#java"));
    assertEquals(twin.note(), page.text("#note"));
    twin.figures()
        .forEach(
            (name, value) ->
                assertTrue(
                    name.equals("Search time")
                        ? page.figure(name).matches("[\\d.]+ µs")
                        : page.figure(name).equals(value),
                    () -> name + " is " + page.figure(name) + " but " + value + " on the JVM"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solver DIJKSTRA, solver WEIGHTED, solver LANDMARKS, solver MANHATTAN, solver EUCLIDEAN",
        "map LARGE, solver JUMP_POINTS, solver HIERARCHICAL, straight true, show FIELD",
        "shoot true, size 2, neighbors ODD_ROWS, wrap true, show FIELD, neighbors ODD_COLUMNS"
      })
  void everySettingChangesThePictureAsOnTheJvm(String settings) throws IOException {
    page.open("");
    Sandbox twin = new Sandbox(Level.WIDE);
    for (String setting : settings.split(", ")) {
      Object before = page.picture();
      page.choose(setting.split(" ")[0], setting.split(" ")[1]);
      twin.set(setting.split(" ")[0], setting.split(" ")[1]);
      assertLike(twin);
      assertNotEquals(before, page.picture(), setting);
      page.screenshot(twin.settings().get("map") + "-" + setting.replace(' ', '-'));
    }
  }

  @Test
  void everySceneIsDrawnOnEveryBoard() {
    setScreen(320, 568);
    page.open("");
    Object drawn =
        page.driver.executeScript(
            """
            const controls = document.getElementById("playground").elements;
            async function tryAll([name, ...rest]) {
              if (!name) {
                await new Promise(requestAnimationFrame);
                return document.getElementById("splash").hidden ? 1 : 0;
              }
              let drawn = 0;
              for (const choice of controls[name]) {
                controls[name].value = choice.value;
                choice.closest("[name]").dispatchEvent(new Event("change", { bubbles: true }));
                drawn += await tryAll(rest);
              }
              return drawn;
            }
            return tryAll(["show", "neighbors", "size"]);
            """);
    assertEquals("", page.text("#message"));
    assertEquals(4L * Neighbors.values().length * 3, drawn);
  }

  private void assertNothingIsCutOff() {
    Object cut =
        page.driver.executeScript(
            """
            const width = document.documentElement.clientWidth;
            return [...document.querySelectorAll("label, button, dt, dd, .choices, #board")]
              .filter((e) => e.scrollWidth > e.clientWidth || e.getBoundingClientRect().right > width)
              .map((e) => e.textContent);
            """);
    assertEquals(List.of(), cut);
  }

  @Test
  void aSmallLaptopShowsTheJavaWithoutScrolling() {
    page.open("");
    assertNothingIsCutOff();
    Rectangle java = page.find("#java").getRect();
    assertTrue(java.y + java.height <= 657 && java.height > 280);
    assertEquals(657L, page.driver.executeScript("return document.documentElement.scrollHeight"));
  }

  @ParameterizedTest
  @CsvSource({"320, 568", "740, 360"})
  void aPhoneKeepsItsCellsLargeWhenItIsTurned(int width, int height) throws IOException {
    setScreen(width, height);
    page.open("");
    for (int[] screen : new int[][] {{width, height}, {height, width}}) {
      setScreen(screen[0], screen[1]);
      page.waitForPaint();
      page.screenshot("phone-" + screen[0]);
      assertNothingIsCutOff();
      Rectangle board = page.find("#board").getRect();
      assertTrue(board.width >= 13 * PHONE_COLUMNS && board.y + board.height <= screen[1]);
    }
  }

  @Test
  void aMouseDrawsAndDrags() {
    page.open("");
    drag(3, 19, 2, 9);
    drag(34, 2, 12, 9);
    drawBetweenTheMarkers(MOUSE, COLUMNS, 23);
  }

  @Test
  void aFingerDrawsAndDragsOnAPhone() {
    setScreen(320, 568);
    page.open("");
    page.drag(FINGER, PHONE_COLUMNS, 3, 18, 2, 9);
    page.drag(FINGER, PHONE_COLUMNS, 16, 1, 12, 9);
    drawBetweenTheMarkers(FINGER, PHONE_COLUMNS, 21);
  }

  /** The start is on (2, 9) and the goal on (12, 9). */
  private void drawBetweenTheMarkers(PointerInput pointer, int columns, int lastRow) {
    page.click("#clear");
    page.choose("neighbors", "FOUR_WAY");
    assertEquals("10.00", page.figure("Cost"));
    page.choose("tool", "ROAD");
    page.drag(pointer, columns, 4, 9, 7, 9);
    assertEquals("8.00", page.figure("Cost"));
    page.choose("tool", "MUD");
    page.drag(pointer, columns, 9, 0, 9, lastRow);
    assertEquals("11.00", page.figure("Cost"));
    page.choose("tool", "WALL");
    page.drag(pointer, columns, 10, 0, 10, lastRow);
    assertEquals("UNREACHABLE", page.figure("Status"));
    assertNothingIsCutOff();
    page.choose("tool", "LINK");
    page.drag(pointer, columns, 4, 9, 14, 9);
    assertEquals("4.50", page.figure("Cost"));
    page.choose("tool", "ERASE");
    page.drag(pointer, columns, 14, 9, 14, 9);
    assertEquals("UNREACHABLE", page.figure("Status"));
    page.choose("wrap", "true");
    assertEquals(columns - 10 + ".00", page.figure("Cost"));
    page.click("#restore");
    assertTrue(page.text("#java").contains("FOUR_WAY") && page.text("#java").contains("~~~"));
  }

  @Test
  void aPinchDrawsNothing() {
    setScreen(320, 568);
    page.open("");
    String java = page.text("#java");
    List<Sequence> fingers = new ArrayList<>();
    for (int direction : new int[] {-1, 1}) {
      PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger " + direction);
      Sequence gesture = new Sequence(finger, 0);
      page.moveTo(gesture, finger, PHONE_COLUMNS, 10 + direction, 8)
          .addAction(finger.createPointerDown(0));
      page.moveTo(gesture, finger, PHONE_COLUMNS, 10 + 3 * direction, 8);
      page.moveTo(gesture, finger, PHONE_COLUMNS, 10 + 6 * direction, 8)
          .addAction(finger.createPointerUp(0));
      fingers.add(gesture);
    }
    page.driver.perform(fingers);
    page.waitForPaint();
    assertEquals(java, page.text("#java"));
    assertFalse(page.find("#undo").isEnabled());
  }

  private long countEastOfTheDoor(int color) {
    return page.units(COLUMNS, color).stream().filter(cell -> cell.x() > 18).count();
  }

  @Test
  void aCrowdWaitsAtAShutDoorAndCrossesWhenItOpens() throws IOException {
    page.open("");
    drag(18, 7, 18, 11);
    page.choose("show", "CROWD");
    page.waitUntil(() -> page.figure("Blocked").equals("48"));
    assertEquals("0", page.figure("Arrived"));
    assertEquals(24, page.units(COLUMNS, Painter.BLUE).size());
    assertEquals(0, countEastOfTheDoor(Painter.BLUE));
    page.click("#undo");
    page.waitUntil(() -> countEastOfTheDoor(Painter.BLUE) > 3);
    page.screenshot("crowd");
    page.waitUntil(
        () -> countEastOfTheDoor(Painter.BLUE) == 24 && page.figure("Arrived").equals("48"));
    assertEquals(0, countEastOfTheDoor(Painter.RED));
  }

  @Test
  void aCrowdGathersUnderThePointer() throws IOException {
    page.open("");
    page.choose("show", "CHASE");
    page.driver.perform(List.of(page.moveTo(new Sequence(MOUSE, 0), MOUSE, COLUMNS, 13, 13)));
    page.waitUntil(
        () ->
            page.units(COLUMNS, Painter.BLUE).stream()
                    .filter(cell -> Math.hypot(cell.x() - 13, cell.y() - 13) < 7)
                    .count()
                == 24);
    page.screenshot("chase");
  }

  /**
   * WebDriver cannot keep a finger down between two commands, so this uses Chromium's own protocol.
   */
  private void touch(String type, int x, int y) {
    Rectangle box = page.find("#board").getRect();
    double scale = (double) box.width / PHONE_COLUMNS;
    Map<String, Double> point =
        Map.of("x", box.x + (x + 0.5) * scale, "y", box.y + (y + 0.5) * scale);
    command(
        "Input.dispatchTouchEvent",
        Map.of("type", type, "touchPoints", type.equals("touchEnd") ? List.of() : List.of(point)));
  }

  private void waitForUnitsAround(int x, int y) {
    page.waitUntil(
        () ->
            page.units(PHONE_COLUMNS, Painter.BLUE).stream()
                    .filter(cell -> Math.hypot(cell.x() - x, cell.y() - y) < 3)
                    .count()
                >= 10);
  }

  @Test
  void aFingerLeadsTheChaseAndDrawsNothing() throws IOException {
    setScreen(320, 568);
    page.open("");
    page.choose("show", "CHASE");
    String java = page.text("#java");
    touch("touchStart", 9, 19);
    try {
      waitForUnitsAround(9, 19);
      touch("touchMove", 6, 15);
      touch("touchMove", 2, 12);
      waitForUnitsAround(2, 12);
      page.screenshot("chase-by-finger");
    } finally {
      touch("touchEnd", 2, 12);
    }
    page.waitForPaint();
    assertEquals(java, page.text("#java"));
    assertFalse(page.find("#undo").isEnabled());
  }

  @ParameterizedTest
  @CsvSource({
    "<img/src=x/onerror=document.title=1>, 1, This link is damaged",
    "%ff%, 1, This link is damaged",
    "v=1&map=LARGE&, 50000, This link is too long"
  })
  void aBadLinkGetsAMessageAndAMap(String text, int times, String message) throws IOException {
    page.open("#" + text.repeat(times));
    page.screenshot("bad-link");
    assertTrue(page.text("#notice").startsWith(message));
    assertEquals("FOUND", page.figure("Status"));
    assertEquals(List.of(), page.driver.findElements(By.tagName("img")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"map=NONE", "places=1.1-2.x", "places=1.1-2.99", "cells=9999999999k"})
  void aLinkWithACorrectChecksumAndABadValueGetsAMessage(String pair) {
    String pairs = new Sandbox(Level.WIDE).bookmark().replaceAll("sum=.*", pair);
    page.open("#" + pairs + "&sum=" + Integer.toHexString(pairs.hashCode()));
    assertTrue(page.text("#notice").startsWith("This link is damaged."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"playground.wasm", "classes.wasm-runtime.js", "page.js", "page.css"})
  void aFailedDownloadGetsAMessage(String file) {
    command("Network.enable", Map.of());
    command("Network.setBlockedURLs", Map.of("urls", List.of("*/" + file)));
    try {
      page.open("");
    } finally {
      command("Network.setBlockedURLs", Map.of("urls", List.of()));
    }
    assertTrue(page.text("#message").startsWith("The download failed"), page.text("#message"));
  }

  @Test
  void aBrowserThatCannotRunItGetsAMessage() {
    Map<String, Object> script =
        command(
            "Page.addScriptToEvaluateOnNewDocument", Map.of("source", "delete window.WebAssembly"));
    try {
      page.open("");
    } finally {
      command("Page.removeScriptToEvaluateOnNewDocument", script);
    }
    assertTrue(page.text("#message").startsWith("This browser cannot run"));
    assertFalse(page.find("#playground").isDisplayed());
  }
}
