package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookmarkTest {
  private final Sandbox sandbox = new Sandbox(Level.WIDE);

  @ParameterizedTest
  @CsvFileSource(resources = "/bookmarks.csv")
  void aStoredBookmarkOpensAsItWasDrawn(String bookmark, int hashOfMap, String cost) {
    assertEquals("", sandbox.openBookmark(bookmark));
    var board = sandbox.board();
    assertEquals(hashOfMap, (board.grid + " " + board.barriers).hashCode());
    assertEquals(cost, sandbox.figures().get("Cost"));
  }

  private void assertRefused(String bookmark, String message) {
    String before = sandbox.bookmark();
    assertEquals(message, sandbox.openBookmark(bookmark), bookmark);
    assertEquals(before, sandbox.bookmark());
  }

  @Test
  void aBookmarkThatIsCutOrChangedAnywhereIsRefused() {
    String whole = sandbox.bookmark();
    for (int i = 0; i < whole.length(); i++) {
      assertRefused(whole.substring(0, i), "This link is damaged, or was cut short.");
      assertRefused(
          whole.substring(0, i) + "<" + whole.substring(i + 1),
          "This link is damaged, or was cut short.");
    }
  }

  @Test
  void aHugeOrANewerBookmarkIsRefused() {
    assertRefused("a".repeat(1_000_000), "This link is too long to be one of the playground's.");
    assertRefused(Bookmark.withChecksum("v=2&map=WIDE"), "This link is from a newer playground.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "map=<b>",
        "size=99",
        "solver",
        "places=1.1",
        "places=1.1-40.2",
        "places=1.1-2.99999999999",
        "places=",
        "cells=",
        "cells=4799k",
        "cells=4801k",
        "cells=4800k7",
        "cells=4294972096k",
        "cells=4800z",
        "cells=960k d3839k",
        "cells=960kd3839k",
        "cells=960k3840b"
      })
  void aBookmarkWithACorrectChecksumAndABadValueIsRefused(String pair) {
    String pairs = sandbox.bookmark().replaceAll("&sum=.*", "");
    assertRefused(Bookmark.withChecksum(pairs + "&" + pair), "This link is damaged.");
  }
}
