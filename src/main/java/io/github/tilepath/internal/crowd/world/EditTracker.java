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
 * Finds where a grid differs from what it was at the last step. It compares the content of cells,
 * so an edit that was undone between two steps changes no move.
 */
final class EditTracker {
  /** The areas that had changed when this step began. */
  final ChangedAreas areas;

  private final Terrain terrain;

  /** The cells that have been written since the last step. */
  private final IntArrayList written = new IntArrayList();

  /** The content that each of those cells had at the last step. */
  private final IntTable before = new IntTable();

  EditTracker(Terrain terrain) {
    this.terrain = terrain;
    areas = new ChangedAreas(terrain);
  }

  /** Returns a hash of all that a cell holds. The hash is negative if the cell is blocked. */
  private int content(int cell) {
    int extras = HashCommon.mix(terrain.extrasHash(terrain.x(cell), terrain.y(cell)));
    return terrain.isOpen(cell)
        ? (terrain.cost(cell) ^ extras) & Integer.MAX_VALUE
        : extras | Integer.MIN_VALUE;
  }

  /** Must be called before a cell is written. */
  void remember(int cell) {
    remember(cell, content(cell));
  }

  private void remember(int cell, int content) {
    if (!before.contains(cell)) {
      before.put(cell, content);
      written.add(cell);
    }
  }

  /** Collects the changes since the last call. */
  void collect() {
    areas.clear();
    for (int i = 0; i < written.size(); i++) {
      int cell = written.getInt(i);
      int old = before.get(cell, Costs.CLOSED);
      before.remove(cell);
      if (old != content(cell)) {
        areas.add(cell);
      }
    }
    written.clear();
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
      remember(in.cell(), in.anyInteger());
    }
  }
}
