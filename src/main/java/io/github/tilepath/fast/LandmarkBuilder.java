package io.github.tilepath.fast;

import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Flood;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Regions;
import io.github.tilepath.internal.Search;
import io.github.tilepath.internal.Terrain;
import io.github.tilepath.internal.Travel;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Picks landmarks farthest-first. One flood serves every area at once, from a cell in each. A step
 * pays for the cheaper of its two cells, so one table bounds the cost in both directions.
 */
final class LandmarkBuilder {
  private final Terrain terrain;
  private final MoveRule rule;
  private final int count;
  private final Flood flood;

  /** The open cells in runs along the rows: for each run its first cell, its end and its area. */
  private final IntArrayList runs = new IntArrayList();

  /** For each area, the cell that the next flood starts from. */
  private final int[] sources;

  private int openCells;

  LandmarkBuilder(Terrain terrain, MoveRule rule, int count) {
    this.terrain = terrain;
    this.rule = rule;
    this.count = count;
    flood = new Flood(terrain, rule, Travel.EITHER);
    Regions regions = new Regions(terrain, rule);
    regions.refresh();
    sources = new int[regions.regionLimit()];
    Arrays.fill(sources, Search.NO_CELL);
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); ) {
        int end = x + terrain.runLength(x, y, 1);
        if (terrain.isOpen(x, y)) {
          addRun(terrain.cell(x, y), terrain.cell(end, y), regions.region(x, y));
        }
        x = end;
      }
    }
  }

  private void addRun(int first, int end, int area) {
    runs.add(first);
    runs.add(end);
    runs.add(area);
    sources[area] = first;
    openCells += end - first;
  }

  LandmarkTable build() {
    // The first flood finds a far corner of each area. No two cells are twice as far apart.
    long longest = Math.min(floodAndMoveToFarthest(), Costs.MAX_PATH / 2) * 2;
    long exactGrain =
        (long) terrain.commonCostDivisor() * (rule.hasDiagonals() ? 1 : Costs.STRAIGHT);
    long grain = Math.max(exactGrain, longest / (Integer.MAX_VALUE - 1) + 1);
    int[] distances = new int[terrain.cellSlots() * count];
    int[] toNearest = new int[openCells];
    Arrays.fill(toNearest, Integer.MAX_VALUE);
    for (int landmark = 0; landmark < count; landmark++) {
      record(landmark, floodFromSources(), grain, distances, toNearest);
    }
    return new LandmarkTable(terrain, rule, count, distances, grain, grain != exactGrain);
  }

  private Search floodFromSources() {
    Search search = flood.reset();
    for (int source : sources) {
      if (source != Search.NO_CELL) {
        search.seed(source);
      }
    }
    search.run(Long.MAX_VALUE);
    return search;
  }

  private long floodAndMoveToFarthest() {
    Search search = floodFromSources();
    long longest = 0;
    for (int run = 0; run < runs.size(); run += 3) {
      int area = runs.getInt(run + 2);
      for (int cell = runs.getInt(run), end = runs.getInt(run + 1); cell < end; cell++) {
        if (search.cost(cell) > search.cost(sources[area])) {
          sources[area] = cell;
          longest = Math.max(longest, search.cost(cell));
        }
      }
    }
    return longest;
  }

  /** Stores a flood, and moves each area's source to the cell farthest from all its landmarks. */
  private void record(int landmark, Search search, long grain, int[] distances, int[] toNearest) {
    int[] farthest = new int[sources.length];
    double perGrain = 1.0 / grain;
    int openCell = 0;
    for (int run = 0; run < runs.size(); run += 3) {
      int area = runs.getInt(run + 2);
      int most = farthest[area];
      for (int cell = runs.getInt(run), end = runs.getInt(run + 1); cell < end; cell++) {
        int distance = (int) (search.cost(cell) * perGrain + 0.5);
        distances[cell * count + landmark] = distance;
        int nearest = Math.min(toNearest[openCell], distance);
        toNearest[openCell++] = nearest;
        if (nearest > most) {
          most = nearest;
          sources[area] = cell;
        }
      }
      farthest[area] = most;
    }
  }
}
