package io.github.tilepath.internal.landmark;

import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.SearchDirection;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.heuristic.LandmarkTable;
import io.github.tilepath.internal.index.ComponentExits;
import io.github.tilepath.internal.index.ConnectedComponents;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Chooses landmarks farthest-first, and measures the distances to them. An <em>area</em> is a set
 * of connected components that links join, in either direction. One Dijkstra search measures one
 * landmark of every area at once. Each step pays for the cheaper of its two cells, so one table
 * bounds the cost in both directions.
 */
public final class LandmarkBuilder {
  private final Terrain terrain;
  private final Moves moves;
  private final int count;
  private final Expanders expanders;

  /**
   * The horizontal runs of open cells. Each has three items: its first cell, its end and its area.
   */
  private final IntArrayList runs = new IntArrayList();

  /** For each area, the cell that the next flood starts from. */
  private final int[] sources;

  private int openCells;

  public LandmarkBuilder(Terrain terrain, Moves moves, int count) {
    this.terrain = terrain;
    this.moves = moves;
    this.count = count;
    expanders =
        new Expanders(
            terrain, moves, SearchDirection.EITHER, HeuristicEvaluator.zero(terrain, moves));
    ConnectedComponents components = new ConnectedComponents(terrain, moves);
    components.refresh();
    UnionFind areas = areasOf(components);
    sources = new int[components.idLimit()];
    Arrays.fill(sources, Lattice.NO_CELL);
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); ) {
        int end = x + terrain.runLength(x, y);
        if (terrain.isOpen(x, y)) {
          addRun(
              terrain.cell(x, y), terrain.cell(end, y), areas.root(components.weakComponent(x, y)));
        }
        x = end;
      }
    }
  }

  /** Joins the weak components into areas. */
  private UnionFind areasOf(ConnectedComponents components) {
    UnionFind areas = new UnionFind();
    areas.add(components.idLimit());
    Links links = terrain.linksOut();
    ComponentExits exits = new ComponentExits(terrain, moves, components);
    exits.listLinks();
    for (int exit = 0; exit < exits.size(); exit++) {
      int link = exits.get(exit);
      areas.join(
          components.weakComponent(links.cell(link)),
          components.weakComponent(links.otherEnd(link)));
    }
    return areas;
  }

  /** The greatest common divisor of the costs of all steps and links. */
  private long exactResolution() {
    int costs =
        Costs.commonDivisor(terrain.commonCostDivisor(), terrain.edges().commonTollDivisor());
    for (int link = 0; link < terrain.linksOut().size(); link++) {
      costs = Costs.commonDivisor(costs, terrain.linksOut().cost(link));
    }
    return (long) costs
        * Costs.commonDivisor(Costs.STRAIGHT, moves.hasDiagonals() ? moves.longestStep() : 0);
  }

  private void addRun(int first, int end, int area) {
    runs.add(first);
    runs.add(end);
    runs.add(area);
    sources[area] = first;
    openCells += end - first;
  }

  public LandmarkTable build() {
    // The first flood finds a far corner of each area. No two cells are more than twice as far
    // apart as that.
    long longest = Math.min(floodAndMoveToFarthest(), Costs.MAX_PATH / 2) * 2;
    long exactResolution = exactResolution();
    long resolution = Math.max(exactResolution, longest / (Integer.MAX_VALUE - 1) + 1);
    int[] distances = new int[terrain.cellSlots() * count];
    int[] toNearest = new int[openCells];
    Arrays.fill(toNearest, Integer.MAX_VALUE);
    for (int landmark = 0; landmark < count; landmark++) {
      record(landmark, floodFromSources(), resolution, distances, toNearest);
    }
    return new LandmarkTable(
        terrain, moves, count, distances, resolution, resolution != exactResolution);
  }

  private Search floodFromSources() {
    CellExpander expander = expanders.beginFlood();
    Search search = expander.search();
    for (int source : sources) {
      if (source != Lattice.NO_CELL) {
        expander.seed(source, 0);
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

  /**
   * Stores the distances of one flood, and moves each area's source to the cell that is farthest
   * from all its landmarks.
   */
  private void record(
      int landmark, Search search, long resolution, int[] distances, int[] toNearest) {
    int[] farthest = new int[sources.length];
    double perResolution = 1.0 / resolution;
    int openCell = 0;
    for (int run = 0; run < runs.size(); run += 3) {
      int area = runs.getInt(run + 2);
      int most = farthest[area];
      for (int cell = runs.getInt(run), end = runs.getInt(run + 1); cell < end; cell++) {
        int distance = (int) (search.cost(cell) * perResolution + 0.5);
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
