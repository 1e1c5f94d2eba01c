package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.index.Reach;
import io.github.tilepath.internal.index.Regions;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Finds the lowest cost that some unit can reach. Estimates scale with the lowest cost, so one
 * cheap cell in a sealed pocket would otherwise slow every search and alter its ties.
 */
final class LowestCost {
  private final Terrain source;
  private final Terrain terrain;
  private final Regions regions;
  private final Reach reach;
  private final DirtyBlocks dirty;

  /** For each block of the change log, the lowest cost of the source's open cells. */
  private final int[] lowest;

  /** The position of one unit in each region that has any, and of each that stands in a wall. */
  private final IntArrayList origins = new IntArrayList();

  // Sets of regions.
  private final BitSet known = new BitSet();
  private final BitSet inhabited = new BitSet();

  /** The costs are those of the source, and the regions those of the terrain that mirrors it. */
  LowestCost(Terrain source, Terrain terrain, Regions regions, Reach reach) {
    this.source = source;
    this.terrain = terrain;
    this.regions = regions;
    this.reach = reach;
    dirty = new DirtyBlocks(source);
    lowest = new int[source.changes().blockCount()];
  }

  int lowestIn(int block) {
    return lowest[block];
  }

  void refresh() {
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      lowest[block] = scan(block, Integer.MAX_VALUE, false);
    }
  }

  /** In hundredths, for units at these positions. The regions must be up to date. */
  int measure(IntArrayList positions) {
    refresh();
    known.clear();
    inhabited.clear();
    origins.clear();
    for (int i = 0; i < positions.size(); i++) {
      noteUnitAt(positions.getInt(i));
    }
    int least = Integer.MAX_VALUE;
    for (int block = 0; block < lowest.length && least > source.lowestCost(); block++) {
      least = lowest[block] < least && !origins.isEmpty() ? scan(block, least, true) : least;
    }
    return least == Integer.MAX_VALUE ? source.lowestCost() : least;
  }

  private void noteUnitAt(int cell) {
    if (!terrain.isOpen(cell)) {
      origins.add(cell);
    } else if (!known.get(regions.region(cell))) {
      known.set(regions.region(cell));
      inhabited.set(regions.region(cell));
      origins.add(cell);
    }
  }

  private int scan(int block, int ceiling, boolean inhabitedOnly) {
    ChangeLog log = source.changes();
    int least = ceiling;
    for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
      for (int x = log.left(block); x < log.left(block) + log.width(block); x++) {
        int cell = source.cell(x, y);
        if (source.cost(cell) < least
            && (inhabitedOnly ? isInhabited(cell) : source.isOpen(x, y))) {
          least = source.cost(cell);
        }
      }
    }
    return least;
  }

  /** Whether a cell is open, and some unit of the last measuring can get there. */
  boolean isInhabited(int cell) {
    if (!terrain.isOpen(cell)) {
      return false;
    }
    int region = regions.region(cell);
    for (int i = 0; i < origins.size() && !known.get(region) && !inhabited.get(region); i++) {
      int from = origins.getInt(i);
      inhabited.set(
          region,
          reach.connects(terrain.x(from), terrain.y(from), terrain.x(cell), terrain.y(cell)));
    }
    known.set(region);
    return inhabited.get(region);
  }
}
