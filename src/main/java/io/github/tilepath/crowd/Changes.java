package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * How a ground differs from what it was at the last step. It compares content, so an edit that was
 * undone in between leaves no trace.
 */
final class Changes {
  static final int MAX_COST = Costs.hundredths(Costs.MAX_CELL_COST);

  /** Changes are reported by squares of this side. */
  static final int SQUARE = 8;

  private final Terrain terrain;

  /** The cells that have been written since the last step, and what they were. */
  private final IntArrayList written = new IntArrayList();

  private final IntTable before = new IntTable();
  private final IntArrayList squares = new IntArrayList();
  private final IntTable listed = new IntTable();
  private boolean everywhere;
  private boolean matter;

  Changes(Terrain terrain) {
    this.terrain = terrain;
  }

  private int content(int cell) {
    return terrain.isOpen(cell) ? terrain.cost(cell) : Costs.CLOSED;
  }

  /** To be called before a cell is written. */
  void remember(int cell) {
    remember(cell, content(cell));
  }

  private void remember(int cell, int content) {
    if (!before.contains(cell)) {
      before.put(cell, content);
      written.add(cell);
    }
  }

  /** Sums up what has happened since the last call. */
  void settle(boolean changedEverywhere, CostFloor floor) {
    everywhere = changedEverywhere;
    matter = everywhere;
    for (int i = 0; i < squares.size(); i++) {
      listed.remove(squares.getInt(i));
    }
    squares.clear();
    for (int i = 0; i < written.size(); i++) {
      int cell = written.getInt(i);
      int old = before.get(cell, Costs.CLOSED);
      before.remove(cell);
      if (old != content(cell) && !everywhere) {
        matter |= old == Costs.CLOSED || !terrain.isOpen(cell) || floor.isInhabited(cell);
        int square = terrain.cell(terrain.x(cell) & -SQUARE, terrain.y(cell) & -SQUARE);
        if (!listed.contains(square)) {
          listed.put(square, 0);
          squares.add(square);
        }
      }
    }
    written.clear();
  }

  boolean any() {
    return everywhere || !squares.isEmpty();
  }

  /** False if the only changes are to costs where no unit can go. */
  boolean matter() {
    return matter;
  }

  /** Whether a change may lie in a box or within a margin round it. */
  boolean touch(int left, int top, int right, int bottom, int margin) {
    boolean found = everywhere;
    for (int i = 0; i < squares.size() && !found; i++) {
      int x = terrain.x(squares.getInt(i));
      int y = terrain.y(squares.getInt(i));
      found =
          meets(x, left - margin, right + margin, terrain.wrapsX() ? terrain.width() : 0)
              && meets(y, top - margin, bottom + margin, terrain.wrapsY() ? terrain.height() : 0);
    }
    return found;
  }

  private static boolean meets(int square, int first, int last, int period) {
    return (square <= last && square + SQUARE > first)
        || (square + period <= last && square + period + SQUARE > first)
        || (square - period <= last && square - period + SQUARE > first);
  }

  void write(SaveWriter out) {
    int[] cells = new int[written.size()];
    int count = 0;
    for (int i = 0; i < written.size(); i++) {
      if (before.get(written.getInt(i), Costs.CLOSED) != content(written.getInt(i))) {
        cells[count++] = written.getInt(i);
      }
    }
    Arrays.sort(cells, 0, count);
    out.number(count);
    for (int i = 0; i < count; i++) {
      out.cell(cells[i]);
      out.number(before.get(cells[i], Costs.CLOSED));
    }
  }

  void read(SaveReader in) {
    written.clear();
    before.clear();
    for (int left = in.count(); left > 0; left--) {
      remember(in.cell(), in.integer(Costs.CLOSED, MAX_COST));
    }
  }
}
