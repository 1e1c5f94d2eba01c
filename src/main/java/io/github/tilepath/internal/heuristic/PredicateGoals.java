package io.github.tilepath.internal.heuristic;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;

/**
 * The goals that a predicate selects. At first the predicate is asked about the <em>window</em> of
 * each position, which is the cells that may be in its range. If that becomes too slow, all cells
 * of the grid are tested a few at a time. The cells that pass then become listed goals, and the
 * predicate is dropped.
 */
final class PredicateGoals {
  /** A position with a larger window would take too many calls for one slice of a search. */
  private static final int LARGEST_WINDOW = 1 << 12;

  private static final int CELLS_ASKED_AHEAD = 1 << 10;

  private final Terrain terrain;
  private final GoalSpec spec;
  private final GoalTree tree;
  private final GoalRange range;

  /** The total size of the windows that have been tested. */
  private long asked;

  private int listed;
  private boolean metAhead;

  PredicateGoals(Terrain terrain, GoalSpec spec, GoalTree tree, GoalRange range) {
    this.terrain = terrain;
    this.spec = spec;
    this.tree = tree;
    this.range = range;
  }

  void reset() {
    asked = 0;
    listed = 0;
    metAhead = false;
  }

  /** Whether a position meets one of these goals. There must be a predicate. */
  boolean areMetAt(int x, int y) {
    if (!spec.hasRange()) {
      return predicate().test(x, y);
    }
    asked += windowSize();
    boolean met = firstInWindow(x, y, 0, windowSize()) != Lattice.NO_CELL;
    if (asked > cellCount()) {
      // By now it is cheaper to ask about each cell once.
      list(windowSize());
    }
    return met;
  }

  private CellPredicate predicate() {
    return Checks.notNull("cells", spec.cells);
  }

  private int cellCount() {
    return terrain.width() * terrain.height();
  }

  private int windowWidth() {
    return Math.min(range.boxWidth(), terrain.width());
  }

  int windowSize() {
    return windowWidth() * Math.min(range.boxHeight(), terrain.height());
  }

  /**
   * Returns the first goal that a position meets in a part of its window, which is numbered row by
   * row.
   */
  private int firstInWindow(int atX, int atY, int from, int to) {
    CellPredicate cells = predicate();
    int left = terrain.wrapsX() ? atX - range.margin : Math.max(atX - range.margin, 0);
    int top = terrain.wrapsY() ? atY - range.margin : Math.max(atY - range.margin, 0);
    int width = windowWidth();
    for (int row = from / width; row * width < to; row++) {
      int y = terrain.wrapY(top + row);
      int end = Math.min(width, to - row * width);
      for (int column = Math.max(from - row * width, 0); column < end; column++) {
        int x = terrain.wrapX(left + column);
        if (terrain.contains(x, y)
            && range.isNear(atX, atY, x, y)
            && cells.test(x, y)
            && range.counts(atX, atY, x, y)) {
          return terrain.cell(x, y);
        }
      }
    }
    return Lattice.NO_CELL;
  }

  boolean needPrefetch() {
    return !metAhead && windowSize() > LARGEST_WINDOW;
  }

  /**
   * Tests a fixed number of cells. The start's own window comes first, because a goal there makes
   * the full list unnecessary.
   */
  void prefetch(int startX, int startY) {
    if (asked >= windowSize() || spec.beyond) {
      list(CELLS_ASKED_AHEAD);
      return;
    }
    int from = (int) asked;
    asked = Math.min(from + CELLS_ASKED_AHEAD, windowSize());
    int cell = firstInWindow(startX, startY, from, (int) asked);
    metAhead = cell != Lattice.NO_CELL;
    if (metAhead) {
      spec.add(terrain.x(cell), terrain.y(cell), 0);
      tree.load();
    }
  }

  /** Asks about at most this many more cells of the grid. There must be a predicate. */
  void list(long count) {
    CellPredicate cells = predicate();
    for (long left = count; left > 0 && listed < cellCount(); left--, listed++) {
      int x = listed % terrain.width();
      int y = listed / terrain.width();
      if (cells.test(x, y)) {
        spec.add(x, y, 0);
      }
    }
    if (listed == cellCount()) {
      spec.cells = null;
      tree.load();
    }
  }
}
