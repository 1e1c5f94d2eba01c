package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * How a ground differs from what it was at the last step. It compares content, so an edit that was
 * undone in between leaves no trace.
 */
public final class EditTracker {

  /** Changes are reported by squares of this side. */
  private static final int SQUARE = 8;

  private final Terrain terrain;

  /** The cells that have been written since the last step, and what they were. */
  private final IntArrayList written = new IntArrayList();

  private final IntTable before = new IntTable();
  private final IntArrayList squares = new IntArrayList();
  private final IntTable listed = new IntTable();
  private boolean everywhere;

  EditTracker(Terrain terrain) {
    this.terrain = terrain;
  }

  /** A hash of all that a cell holds, which is negative if the cell is closed. */
  private int content(int cell) {
    int extras = HashCommon.mix(terrain.extrasHash(terrain.x(cell), terrain.y(cell)));
    return terrain.isOpen(cell)
        ? (terrain.cost(cell) ^ extras) & Integer.MAX_VALUE
        : extras | Integer.MIN_VALUE;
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

  /** Sums up what has happened since the last call, but for open cells where no unit can go. */
  void settle(boolean changedEverywhere, LowestCost floor) {
    everywhere = changedEverywhere;
    for (int i = 0; i < squares.size(); i++) {
      listed.remove(squares.getInt(i));
    }
    squares.clear();
    for (int i = 0; i < written.size(); i++) {
      int cell = written.getInt(i);
      int old = before.get(cell, Costs.CLOSED);
      before.remove(cell);
      if (old != content(cell) && (old < 0 || !terrain.isOpen(cell) || floor.isInhabited(cell))) {
        int square = terrain.cell(terrain.x(cell) & -SQUARE, terrain.y(cell) & -SQUARE);
        if (!listed.contains(square)) {
          listed.put(square, 0);
          squares.add(square);
        }
      }
    }
    written.clear();
  }

  public boolean any() {
    return everywhere || !squares.isEmpty();
  }

  /** Whether a change may lie within so many columns and rows of a cell. */
  public boolean areNear(int cell, int margin) {
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    boolean found = everywhere;
    for (int i = 0; i < squares.size() && !found; i++) {
      int dx = terrain.shortWayX(terrain.x(squares.getInt(i)) + SQUARE / 2 - x);
      int dy = terrain.shortWayY(terrain.y(squares.getInt(i)) + SQUARE / 2 - y);
      found = Math.max(Math.abs(dx), Math.abs(dy)) <= margin + SQUARE / 2;
    }
    return found;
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
      remember(in.cell(), in.integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
    }
  }
}
