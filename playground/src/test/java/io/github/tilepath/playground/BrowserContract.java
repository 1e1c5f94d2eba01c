package io.github.tilepath.playground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.examples.sandbox.ShownProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The tests that run in every browser, in a window of desktop size. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserContract {
  static final int COLUMNS = 40;
  static final PointerInput MOUSE = new PointerInput(PointerInput.Kind.MOUSE, "mouse");

  Page page;

  abstract RemoteWebDriver newDriver();

  @BeforeAll
  void startBrowser() throws IOException {
    page = new Page(newDriver());
  }

  @AfterAll
  void stopBrowser() {
    page.close();
  }

  void drag(int fromX, int fromY, int toX, int toY) {
    page.drag(MOUSE, COLUMNS, fromX, fromY, toX, toY);
  }

  void assertTheJavaGivesTheCost(Path folder) throws Exception {
    assertEquals("FOUND " + page.figure("Cost"), ShownProgram.run(page.text("#java"), folder));
  }

  @Test
  void theLibraryGivesTheRecordedDigests() throws IOException {
    page.open("");
    assertEquals(
        Files.readAllLines(Path.of("../src/test/resources/digests.txt")),
        page.runMain("digests.wasm"));
  }

  @Test
  void itOpensOnAPathAndItsJavaGivesTheCostOfWhatIsDrawn(@TempDir Path folder) throws Exception {
    page.open("");
    page.screenshot(getClass().getSimpleName());
    assertTheJavaGivesTheCost(folder);
    String cost = page.figure("Cost");
    drag(18, 7, 18, 9);
    assertNotEquals(cost, page.figure("Cost"));
    assertTheJavaGivesTheCost(folder);
    page.click("#undo");
    assertEquals(cost, page.figure("Cost"));
  }

  @Test
  void aSceneSurvivesAReloadAndOpensFromItsLink() {
    page.open("");
    page.choose("size", "2");
    page.choose("tool", "FENCE");
    drag(9, 1, 15, 6);
    String java = page.text("#java");
    page.reload();
    assertEquals(java, page.text("#java"));
    assertTrue(page.find("[value=FENCE]").isSelected());
    page.click("#share");
    String link = page.driver.getCurrentUrl();
    page.open(link.substring(link.indexOf('#')));
    assertEquals(java, page.text("#java"));
  }

  @Test
  void undoAfterAReloadKeepsTheDrawing() {
    page.open("");
    drag(9, 1, 15, 6);
    String java = page.text("#java");
    page.reload();
    assertFalse(page.find("#undo").isEnabled());
    drag(20, 1, 24, 1);
    assertNotEquals(java, page.text("#java"));
    page.click("#undo");
    assertEquals(java, page.text("#java"));
    assertFalse(page.find("#undo").isEnabled());
  }

  @Test
  void aThinWallDraggedAcrossHexesLeavesNoGap() throws IOException {
    page.open("");
    page.choose("tool", "THIN_WALL");
    for (String neighbors : List.of("ODD_ROWS", "ODD_COLUMNS")) {
      page.choose("neighbors", neighbors);
      page.click("#clear");
      assertEquals("FOUND", page.figure("Status"));
      Rectangle box = page.find("#board").getRect();
      int x = box.x + box.width / 2;
      // The drag runs from the first row of pixels to the last.
      new Actions(page.driver)
          .moveToLocation(x, box.y + 1)
          .clickAndHold()
          .moveToLocation(x, box.y + box.height - 1)
          .release()
          .perform();
      page.waitForPaint();
      page.screenshot("thin-wall-" + neighbors);
      assertEquals("UNREACHABLE", page.figure("Status"));
    }
  }

  @Test
  void theKeyboardDrawsAndUndoes() throws IOException {
    page.open("");
    String java = page.text("#java");
    page.find("[value=WALL]").sendKeys(Keys.TAB);
    Actions keys = new Actions(page.driver);
    keys.sendKeys(Keys.RIGHT).keyDown(Keys.SPACE).sendKeys(Keys.RIGHT, Keys.RIGHT);
    keys.keyUp(Keys.SPACE).perform();
    page.waitForPaint();
    page.screenshot("keyboard");
    assertEquals("6, 19: wall.", page.text("#cursor"));
    assertTrue(page.text("#java").contains("\"....###..."));
    keys.keyDown(Keys.CONTROL).sendKeys("z").keyUp(Keys.CONTROL).perform();
    page.waitForPaint();
    assertEquals(java, page.text("#java"));
  }
}
