package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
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

  /** Transfers the cells that differ from the last step, each with the content that it had then. */
  void transfer(Archive archive) {
    IntArrayList cells = new IntArrayList();
    for (int i = 0; i < written.size(); i++) {
      int cell = written.getInt(i);
      if (before.get(cell, Costs.CLOSED) != content(cell)) {
        cells.add(cell);
      }
    }
    Arrays.sort(cells.elements(), 0, cells.size());
    if (archive.isLoading()) {
      written.clear();
      before.clear();
    }
    for (int i = 0, count = archive.count(cells.size()); i < count; i++) {
      int cell = archive.cell(archive.isLoading() ? 0 : cells.getInt(i));
      remember(cell, archive.anyInteger(before.get(cell, Costs.CLOSED)));
    }
  }
}
