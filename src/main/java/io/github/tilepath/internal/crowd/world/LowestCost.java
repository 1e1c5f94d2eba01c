package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.index.ConnectedComponents;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.index.Reachability;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Finds the lowest cell cost that some unit can reach. The A* heuristic is scaled by the lowest
 * cost, so one cheap cell in a sealed pocket would otherwise slow every search and change its ties.
 */
final class LowestCost {
  private final Terrain source;
  private final Terrain terrain;
  private final ConnectedComponents regions;
  private final Reachability reach;
  private final DirtyBlocks dirty;

  /** For each block of the change log, the lowest cost among the source's open cells. */
  private final int[] lowest;

  /** One unit's position in each connected component, and that of each unit inside a wall. */
  private final IntArrayList origins = new IntArrayList();

  // The components that have been tested, and those among them that a unit can reach.
  private final BitSet tested = new BitSet();
  private final BitSet reachable = new BitSet();

  /** The costs are read from the source, and the components from its copy, {@code terrain}. */
  LowestCost(Terrain source, Terrain terrain, ConnectedComponents regions, Reachability reach) {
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

  /** Returns the lowest cost, in hundredths, that units at these positions can reach. */
  int measure(IntArrayList positions) {
    refresh();
    tested.clear();
    reachable.clear();
    origins.clear();
    for (int i = 0; i < positions.size(); i++) {
      addOrigin(positions.getInt(i));
    }
    int least = Integer.MAX_VALUE;
    for (int block = 0; block < lowest.length && least > source.lowestCost(); block++) {
      least = lowest[block] < least && !origins.isEmpty() ? scan(block, least, true) : least;
    }
    return least == Integer.MAX_VALUE ? source.lowestCost() : least;
  }

  private void addOrigin(int cell) {
    if (!terrain.isOpen(cell)) {
      origins.add(cell);
    } else if (!tested.get(regions.region(cell))) {
      tested.set(regions.region(cell));
      reachable.set(regions.region(cell));
      origins.add(cell);
    }
  }

  private int scan(int block, int ceiling, boolean reachableOnly) {
    ChangeLog log = source.changes();
    int least = ceiling;
    for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
      for (int x = log.left(block); x < log.left(block) + log.width(block); x++) {
        int cell = source.cell(x, y);
        if (source.cost(cell) < least && (reachableOnly ? includes(cell) : source.isOpen(x, y))) {
          least = source.cost(cell);
        }
      }
    }
    return least;
  }

  /** Whether a cell is open, and one of the units that were last measured can reach it. */
  boolean includes(int cell) {
    if (!terrain.isOpen(cell)) {
      return false;
    }
    int region = regions.region(cell);
    for (int i = 0; i < origins.size() && !tested.get(region) && !reachable.get(region); i++) {
      int from = origins.getInt(i);
      reachable.set(
          region,
          reach.connects(terrain.x(from), terrain.y(from), terrain.x(cell), terrain.y(cell)));
    }
    tested.set(region);
    return reachable.get(region);
  }
}
