package io.github.tilepath.internal.hierarchy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the areas' tables side by side in a few pages. Edits add doors here and take them away
 * there, so with the room shared, a rebuild allocates only when all tables together have grown.
 */
final class Arena {
  private static final int LARGEST_PAGE = 1 << 14;

  /** How many of the latest pages are tried for room. */
  private static final int PAGES_TRIED = 4;

  private static final class Page {
    final int[] ints;
    int used;
    @Nullable Area last;

    Page(int size) {
      ints = new int[size];
    }
  }

  private final int pageSize;
  private final List<Page> pages = new ArrayList<>();

  /** The pages after so many are spare. */
  private int begun;

  Arena(int cells) {
    pageSize = Math.min(cells, LARGEST_PAGE);
  }

  /** Gives an area a table of a length. If that differs from its last, the content is lost. */
  void resize(Area area, int length) {
    if (length == area.length) {
      return;
    }
    boolean isEdit = area.length > 0;
    if (isEdit) {
      remove(area);
    }
    area.length = length;
    if (length > 0) {
      append(
          area, isEdit && hasRoom(area.pageIndex, length) ? area.pageIndex : room(length, isEdit));
    }
  }

  private void remove(Area area) {
    Page page = pages.get(area.pageIndex);
    int end = area.base + area.length;
    System.arraycopy(page.ints, end, page.ints, area.base, page.used - end);
    page.used -= area.length;
    Area after = null;
    for (Area later = page.last; later != null && later != area; later = later.before) {
      later.base -= area.length;
      after = later;
    }
    if (after == null) {
      page.last = area.before;
    } else {
      after.before = area.before;
    }
  }

  private boolean hasRoom(int index, int length) {
    return pages.get(index).used + length <= pages.get(index).ints.length;
  }

  /** Only a grid that is edited pays for spare pages: a third more at a time. */
  private int room(int length, boolean isEdit) {
    for (int index = Math.max(begun - PAGES_TRIED, 0); ; index++) {
      if (index == pages.size()) {
        for (int more = isEdit ? index / 3 + 1 : 0; more >= 0; more--) {
          pages.add(new Page(Math.max(pageSize, length)));
        }
      }
      if (hasRoom(index, length)) {
        begun = Math.max(begun, index + 1);
        return index;
      }
    }
  }

  private void append(Area area, int index) {
    Page page = pages.get(index);
    area.page = page.ints;
    area.pageIndex = index;
    area.base = page.used;
    area.before = page.last;
    page.used += area.length;
    page.last = area;
  }
}
