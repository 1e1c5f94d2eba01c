package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A private copy of a grid, in which chosen units are walls. A view would not do, because making a
 * view writes to the game's grid, and a crowd only reads that grid. The copy catches up with the
 * game's edits when it is asked to.
 */
public final class GridCopy {
  final Terrain terrain;

  private final Terrain source;
  private final Editor editor;
  private final EditTracker edits;

  private final DirtyBlocks dirty;

  private final IntArrayList differing = new IntArrayList();

  /** For each position that overlaps units which count as walls, the number of those units. */
  private final IntTable blockers = new IntTable();

  private long linksHash;

  /** The version of the source when {@link #linksHash} was computed. */
  private long hashedVersion = -1;

  GridCopy(Terrain source) {
    this.source = source;
    terrain = new Terrain(source);
    editor = new Editor(terrain);
    edits = new EditTracker(terrain);

    dirty = new DirtyBlocks(source);
    copyDirtyBlocks();
    linksHash = SaveWriter.hashOfLinks(source);
  }

  /** The areas in which the copy differs from what it was at the last step. */
  public ChangedAreas changes() {
    return edits.areas;
  }

  /** Catches up with the edits of the source. */
  public void refresh() {
    if (!dirty.isCaughtUp()) {
      editor.setWrap(source.wrapsX(), source.wrapsY());
      editor.copyLinks(source.linksOut());
      copyDirtyBlocks();
    }
  }

  /**
   * An edge belongs to two cells, so all old contents are remembered before any cell is written.
   */
  private void copyDirtyBlocks() {
    ChangeLog log = source.changes();
    differing.clear();
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
        for (int x = log.left(block); x < log.left(block) + log.width(block); x++) {
          if (differs(x, y)) {
            edits.remember(terrain.cell(x, y));
            differing.add(terrain.cell(x, y));
          }
        }
      }
    }
    for (int i = 0; i < differing.size(); i++) {
      copy(differing.getInt(i));
    }
  }

  private boolean differs(int x, int y) {
    int cell = terrain.cell(x, y);
    return isOpen(cell) != terrain.isOpen(x, y)
        || source.cost(cell) != terrain.cost(cell)
        || source.isTransparent(x, y) != terrain.isTransparent(x, y)
        || source.extrasHash(x, y) != terrain.extrasHash(x, y);
  }

  private boolean isOpen(int cell) {
    return source.isOpen(cell) && !blockers.contains(cell);
  }

  private void copy(int cell) {
    editor.copyCell(source, terrain.x(cell), terrain.y(cell), source.cost(cell), isOpen(cell));
  }

  /** Makes a unit of some size a wall, with a change of 1, or takes it away again with -1. */
  public void countBlocker(int cell, int width, int height, int change) {
    refresh();
    int left = terrain.x(cell) + terrain.width();
    int top = terrain.y(cell) + terrain.height();
    for (int dy = 1 - Math.min(terrain.footprintHeight(), terrain.height()); dy < height; dy++) {
      for (int dx = 1 - Math.min(terrain.footprintWidth(), terrain.width()); dx < width; dx++) {
        int position = terrain.cell((left + dx) % terrain.width(), (top + dy) % terrain.height());
        int count = blockers.get(position, 0) + change;
        if (count == 0) {
          blockers.remove(position);
        } else {
          blockers.put(position, count);
        }
        edits.remember(position);
        copy(position);
      }
    }
  }

  /** Catches up, and collects the {@link #changes} since the last step. */
  public void beginStep() {
    refresh();
    edits.collect();
    long links = hashedVersion == source.version() ? linksHash : SaveWriter.hashOfLinks(source);
    hashedVersion = source.version();
    if (links != linksHash) {
      linksHash = links;
      edits.areas.addEverywhere();
    }
  }

  /** If the crowd is being loaded, its pinned units must have been added. */
  public void transfer(Archive archive) {
    refresh();
    linksHash = archive.anyNumber(linksHash);
    edits.transfer(archive);
  }
}
