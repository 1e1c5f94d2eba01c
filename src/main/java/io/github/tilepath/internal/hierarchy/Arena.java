package io.github.tilepath.internal.hierarchy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stores the clusters' tables side by side in a few large arrays. Edits make some tables grow and
 * others shrink. Because they share their space, a rebuild allocates only when the total has grown.
 */
final class Arena {
  private static final int LARGEST_PAGE = 1 << 14;

  /** Only this many of the newest pages are searched for free space. */
  private static final int PAGES_TRIED = 4;

  private static final class Page {
    final int[] ints;
    int used;
    @Nullable Cluster last;

    Page(int size) {
      ints = new int[size];
    }
  }

  private final int pageSize;
  private final List<Page> pages = new ArrayList<>();

  /** The number of pages in use. Any further pages are spare. */
  private int begun;

  Arena(int cells) {
    pageSize = Math.min(cells, LARGEST_PAGE);
  }

  /**
   * Gives a cluster a table of the given length. The table's content is lost if the length changes.
   */
  void resize(Cluster cluster, int length) {
    if (length == cluster.length) {
      return;
    }
    boolean isEdit = cluster.length > 0;
    if (isEdit) {
      remove(cluster);
    }
    cluster.length = length;
    if (length > 0) {
      append(
          cluster,
          isEdit && hasRoom(cluster.pageIndex, length) ? cluster.pageIndex : room(length, isEdit));
    }
  }

  private void remove(Cluster cluster) {
    Page page = pages.get(cluster.pageIndex);
    int end = cluster.base + cluster.length;
    System.arraycopy(page.ints, end, page.ints, cluster.base, page.used - end);
    page.used -= cluster.length;
    Cluster after = null;
    for (Cluster later = page.last; later != null && later != cluster; later = later.before) {
      later.base -= cluster.length;
      after = later;
    }
    if (after == null) {
      page.last = cluster.before;
    } else {
      after.before = cluster.before;
    }
  }

  private boolean hasRoom(int index, int length) {
    return pages.get(index).used + length <= pages.get(index).ints.length;
  }

  /**
   * Returns the index of a page with enough free space. When an edit needs a new page, a third more
   * are added at once. A grid that is never edited has no spare pages.
   */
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

  private void append(Cluster cluster, int index) {
    Page page = pages.get(index);
    cluster.page = page.ints;
    cluster.pageIndex = index;
    cluster.base = page.used;
    cluster.before = page.last;
    page.used += cluster.length;
    page.last = cluster;
  }
}
