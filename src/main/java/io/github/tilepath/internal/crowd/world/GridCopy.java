package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.index.ConnectedComponents;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.index.Reachability;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Editor;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A private copy of a grid, in which chosen units are walls and no open cell is cheaper than the
 * {@link LowestCost}. A view would not do, because making a view writes to the game's grid, and a
 * crowd only reads that grid. The copy catches up with the game's edits when it is asked to.
 */
public final class GridCopy {
  final Terrain terrain;
  final Reachability reach;

  private final Terrain source;
  private final Editor editor;
  private final EditTracker edits;
  private final ConnectedComponents regions;
  private final LowestCost lowest;
  private final DirtyBlocks dirty;
  private final IntArrayList blocks = new IntArrayList();
  private final IntArrayList differing = new IntArrayList();

  /** For each position that overlaps units which count as walls, the number of those units. */
  private final IntTable blockers = new IntTable();

  /** Open cells are raised to this cost, in hundredths. */
  private int costFloor = 1;

  private long linksHash;

  /** Whether the units may now reach other cells than they could at the last step. */
  private boolean reachChanged = true;

  GridCopy(Terrain source, Moves moves) {
    this.source = source;
    terrain = new Terrain(source);
    editor = new Editor(terrain);
    edits = new EditTracker(terrain);
    regions = new ConnectedComponents(terrain, moves);
    reach = new Reachability(terrain, moves, regions);
    lowest = new LowestCost(source, terrain, regions, reach);
    dirty = new DirtyBlocks(source);
    listDirtyBlocks();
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
      listDirtyBlocks();
      copyBlocks();
      reachChanged = true;
    }
  }

  private void listDirtyBlocks() {
    blocks.clear();
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      blocks.add(block);
    }
  }

  /**
   * An edge belongs to two cells, so all old contents are remembered before any cell is written.
   */
  private void copyBlocks() {
    ChangeLog log = source.changes();
    differing.clear();
    for (int i = 0; i < blocks.size(); i++) {
      int block = blocks.getInt(i);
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
        || cost(cell) != terrain.cost(cell)
        || source.isTransparent(x, y) != terrain.isTransparent(x, y)
        || source.extrasHash(x, y) != terrain.extrasHash(x, y);
  }

  private boolean isOpen(int cell) {
    return source.isOpen(cell) && !blockers.contains(cell);
  }

  private int cost(int cell) {
    return Math.max(source.cost(cell), isOpen(cell) ? costFloor : 0);
  }

  private void copy(int cell) {
    editor.copyCell(source, terrain.x(cell), terrain.y(cell), cost(cell), isOpen(cell));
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
    reachChanged = true;
  }

  /** Notes that a unit has come, gone, or taken a step that it may be unable to take back. */
  void noteReachChanged() {
    reachChanged = true;
  }

  /** Catches up, and returns whether {@link #beginStep} needs the positions of the units. */
  boolean needsPositions() {
    refresh();
    return reachChanged;
  }

  public void prepare() {
    refresh();
    regions.refresh();
    lowest.refresh();
  }

  /** Updates the cost floor and the {@link #changes}. */
  void beginStep(IntArrayList positions) {
    boolean changedEverywhere = false;
    if (reachChanged) {
      reachChanged = false;
      regions.refresh();
      int floor = lowest.measure(positions);
      long links = SaveWriter.hashOfLinks(source);
      changedEverywhere = floor != costFloor || links != linksHash;
      linksHash = links;
      setCostFloor(floor);
      regions.refresh();
    }
    edits.collect(lowest);
    if (changedEverywhere) {
      edits.areas.addEverywhere();
    }
  }

  private void setCostFloor(int floor) {
    int affected = floor == costFloor ? 0 : Math.max(floor, costFloor);
    costFloor = floor;
    blocks.clear();
    for (int block = 0; affected > 0 && block < source.changes().blockCount(); block++) {
      if (lowest.lowestIn(block) < affected) {
        blocks.add(block);
      }
    }
    copyBlocks();
  }

  public void write(SaveWriter out) {
    refresh();
    out.number(costFloor);
    out.number(linksHash);
    edits.write(out);
  }

  /** The pinned units must have been loaded. */
  public void read(SaveReader in) {
    lowest.refresh();
    setCostFloor(in.integer(1, Costs.hundredths(Costs.MAX_CELL_COST)));
    linksHash = in.anyNumber();
    edits.read(in);
  }
}
