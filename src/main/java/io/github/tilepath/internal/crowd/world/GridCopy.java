package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.index.Reach;
import io.github.tilepath.internal.index.Regions;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A private copy of a kind's grid, on which pinned units are walls and no cell is cheaper than the
 * {@link LowestCost}. It is no view, as a crowd only ever reads the game's grid: it catches up when
 * asked.
 */
public final class GridCopy {
  public final EditTracker changes;
  final Terrain terrain;
  final Reach reach;

  private final Terrain source;
  private final Editor editor;
  private final Regions regions;
  private final LowestCost floor;
  private final DirtyBlocks dirty;
  private final IntArrayList blocks = new IntArrayList();

  private final IntArrayList differing = new IntArrayList();

  /** The positions that would overlap a pinned unit, each with the number of those. */
  private final IntTable pins = new IntTable();

  private int lowestCost;
  private long shape;

  /** Whether the units may now reach other cells than they could at the last step. */
  private boolean unsettled = true;

  GridCopy(Terrain source, Moves moves) {
    this.source = source;
    terrain = new Terrain(source);
    editor = new Editor(terrain);
    changes = new EditTracker(terrain);
    regions = new Regions(terrain, moves);
    reach = new Reach(terrain, moves, regions);
    floor = new LowestCost(source, terrain, regions, reach);
    dirty = new DirtyBlocks(source);
    listDirtyBlocks();
    lowestCost = source.lowestCost();
    shape = shape(source);
  }

  /** In hundredths. No position that a unit can reach is cheaper. */
  int lowestCost() {
    return lowestCost;
  }

  /** Catches up with the grid's edits. */
  public void refresh() {
    if (!dirty.isCaughtUp()) {
      editor.setWrap(source.wrapsX(), source.wrapsY());
      editor.copyLinks(source.linksOut());
      listDirtyBlocks();
      copyBlocks();
      unsettled = true;
    }
  }

  private void listDirtyBlocks() {
    blocks.clear();
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      blocks.add(block);
    }
  }

  /** An edge belongs to two cells, so all that differ are remembered before any is written. */
  private void copyBlocks() {
    ChangeLog log = source.changes();
    differing.clear();
    for (int i = 0; i < blocks.size(); i++) {
      int block = blocks.getInt(i);
      for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
        for (int x = log.left(block); x < log.left(block) + log.width(block); x++) {
          if (differs(x, y)) {
            changes.remember(terrain.cell(x, y));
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
        || cost(cell) != terrain.cost(cell)
        || source.isTransparent(x, y) != terrain.isTransparent(x, y)
        || source.extrasHash(x, y) != terrain.extrasHash(x, y);
  }

  private boolean isOpen(int cell) {
    return source.isOpen(cell) && !pins.contains(cell);
  }

  private int cost(int cell) {
    return Math.max(source.cost(cell), isOpen(cell) ? lowestCost : 0);
  }

  private void copy(int cell) {
    editor.copyCell(source, terrain.x(cell), terrain.y(cell), cost(cell), isOpen(cell));
  }

  /** Counts one pinned unit more, or less, that a position would overlap. */
  void countPin(int position, int change) {
    int count = pins.get(position, 0) + change;
    if (count == 0) {
      pins.remove(position);
    } else {
      pins.put(position, count);
    }
    changes.remember(position);
    copy(position);
    unsettled = true;
  }

  /** For when a unit has come, gone, or taken a step that it may be unable to take back. */
  void unsettle() {
    unsettled = true;
  }

  /** Catches up, and returns whether {@link #settle} needs the units' positions. */
  boolean isUnsettled() {
    refresh();
    return unsettled;
  }

  public void prepare() {
    refresh();
    regions.refresh();
    floor.refresh();
  }

  /** Begins a step: {@link #changes} then tells how the ground differs from the last one's. */
  void settle(IntArrayList positions) {
    boolean everywhere = false;
    if (unsettled) {
      unsettled = false;
      regions.refresh();
      int lowest = floor.measure(positions);
      everywhere = lowest != lowestCost || shape != shape(source);
      shape = shape(source);
      setLowestCost(lowest);
      regions.refresh();
    }
    changes.settle(everywhere, floor);
  }

  private void setLowestCost(int lowest) {
    int affected = lowest == lowestCost ? 0 : Math.max(lowest, lowestCost);
    lowestCost = lowest;
    blocks.clear();
    for (int block = 0; affected > 0 && block < source.changes().blockCount(); block++) {
      if (floor.lowestIn(block) < affected) {
        blocks.add(block);
      }
    }
    copyBlocks();
  }

  /** A hash of the wrapping and the links. */
  private static long shape(Terrain source) {
    long hash = (source.wrapsX() ? 1L : 0) + (source.wrapsY() ? 2 : 0);
    Links links = source.linksOut();
    for (int link = 0; link < links.size(); link++) {
      hash = SaveWriter.mix(hash, SaveWriter.indexOf(source, links.cell(link)));
      hash = SaveWriter.mix(hash, SaveWriter.indexOf(source, links.otherEnd(link)));
      hash = SaveWriter.mix(hash, links.cost(link));
    }
    return hash;
  }

  /** A hash of a grid's content. Saved bytes hold it, so it must never change. */
  public static long checksum(Terrain source) {
    long hash =
        SaveWriter.mix(
            SaveWriter.mix(shape(source), source.footprintWidth()), source.footprintHeight());
    for (int y = 0; y < source.height(); y++) {
      for (int x = 0; x < source.width(); x++) {
        hash = SaveWriter.mix(hash, source.isOpen(x, y) ? source.cost(source.cell(x, y)) : 0);
        int extras = source.extrasHash(x, y);
        hash = extras == 0 ? hash : SaveWriter.mix(hash, extras);
      }
    }
    return hash;
  }

  public void write(SaveWriter out) {
    refresh();
    out.number(lowestCost);
    out.number(shape);
    changes.write(out);
  }

  /** The pinned units must be in place. */
  public void read(SaveReader in) {
    floor.refresh();
    setLowestCost(in.integer(1, Costs.hundredths(Costs.MAX_CELL_COST)));
    shape = in.anyNumber();
    changes.read(in);
  }
}
