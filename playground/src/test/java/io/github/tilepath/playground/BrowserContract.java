package io.github.tilepath.playground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.examples.sandbox.ShownProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What must hold in every browser, in a desktop's window. */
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
