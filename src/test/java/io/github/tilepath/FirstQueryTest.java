package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.ChildJvm;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A game's first query must not stall a frame, or overflow a small stack, by loading classes. */
class FirstQueryTest {
  /** It uses no lambda itself. */
  public static final class Game implements Runnable {
    public static void main(String[] args) throws InterruptedException {
      Thread thread = new Thread(null, new Game(), "game", 128 * 1024);
      thread.start();
      thread.join();
    }

    @Override
    public void run() {
      Grid grid = Grid.fromRows("..#...", "..3.#.", "..#...");
      System.out.println(
          new AStar(grid, EIGHT_WAY).findPath(new PathQuery().from(0, 0).to(5, 0)).status());
    }
  }

  @Test
  void itLoadsFewClassesAndNoLambdasOnASmallStack() throws Exception {
    List<String> lines = ChildJvm.run(Game.class, "-verbose:class").lines().toList();
    assertTrue(lines.contains("FOUND"));
    List<String> loaded =
        lines.stream()
            .filter(Pattern.compile("] (io\\.github\\.tilepath|it\\.unimi)").asPredicate())
            .filter(line -> !line.contains("FirstQueryTest"))
            .toList();
    assertTrue(loaded.size() > 20 && loaded.size() <= 70, loaded.size() + " classes: " + loaded);
    assertEquals(List.of(), loaded.stream().filter(line -> line.contains("Lambda")).toList());
  }
}
