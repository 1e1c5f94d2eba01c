package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Builds a level 1 cluster: lists its entrances, and finds the cheapest paths between them. */
final class Level1Builder {
  private final Terrain terrain;
  private final ClusterLayout layout;
  private final EntranceChooser chooser;
  private final Arena arena;
  private final LocalGrid copy;
  private final LocalDijkstra dijkstra;
  private final IntArrayList entrances = new IntArrayList(LocalGrid.CAPACITY);
  private final long[] costs = new long[Level1Cluster.MOST_KEPT * Level1Cluster.MOST_KEPT];

  Level1Builder(SizedGrid grid, ClusterLayout layout, EntranceChooser chooser, Arena arena) {
    this.layout = layout;
    this.chooser = chooser;
    this.arena = arena;
    terrain = grid.terrain;
    copy = new LocalGrid(grid);
    dijkstra = new LocalDijkstra(copy, grid.moves);
  }

  void update(Level1Cluster cluster) {
    copy.load(cluster, layout.width(cluster), layout.height(cluster));
    cluster.firstEntrances = listEntrances(cluster);
    cluster.isOvercrowded = entrances.size() > Level1Cluster.MOST_KEPT;
    cluster.isReversible = copy.isReversible();

    cluster.entranceCount = cluster.isOvercrowded ? 0 : entrances.size();
    cluster.nodeCount = cluster.entranceCount;
    int trees = cluster.keepsTrees() ? cluster.entranceCount : 0;
    arena.resize(cluster, cluster.tableLength() + trees * Level1Cluster.TREE_INTS);
    connectEntrances(cluster);

    cluster.hasChanged = true;
  }

  /** Lists the entrances, and returns the value for {@link Cluster#firstEntrances}. */
  private long listEntrances(Level1Cluster cluster) {
    entrances.clear();
    long firstEntrances = 0;
    for (int side = 0; side < Entrance.LINK_END; side++) {
      int rest = chooser.entrances(cluster.firstColumn, cluster.firstRow, side);
      for (int rank = 0; rest != 0; rest &= rest - 1, rank++) {
        entrances.add(layout.entranceAt(cluster, side, Integer.numberOfTrailingZeros(rest), rank));
      }
      firstEntrances |= (long) entrances.size() << ((side + 1) << 3);
    }
    if (terrain.linksOut().size() > 0) {
      listLinkEnds(cluster);
    }
    return firstEntrances;
  }

  private void listLinkEnds(Level1Cluster cluster) {
    int first = entrances.size();
    for (int local = 0; local < Level1Cluster.CELL_COUNT; local++) {
      if (copy.isOpen(local) && isLinkEnd(layout.x(cluster, local), layout.y(cluster, local))) {
        int column = local % Level1Cluster.SIDE;
        entrances.add(
            Entrance.of(
                column, local / Level1Cluster.SIDE, Entrance.LINK_END, entrances.size() - first));
      }
    }
  }

  private boolean isLinkEnd(int x, int y) {
    int cell = terrain.cell(x, y);
    return terrain.hasLinkOrSeam(cell)
        && (terrain.linksOut().anyAt(cell) || terrain.linksIn().anyAt(cell));
  }

  private void connectEntrances(Level1Cluster cluster) {
    int count = cluster.entranceCount;
    for (int entrance = 0; entrance < count; entrance++) {
      cluster.setEntrance(entrance, entrances.getInt(entrance));
    }
    long highest = 0;
    for (int entrance = 0; entrance < count; entrance++) {
      dijkstra.searchFrom(cluster.localOf(entrance));
      for (int other = 0; other < count; other++) {
        long cost = dijkstra.cost(cluster.localOf(other));
        costs[entrance * count + other] = cost;
        highest = cost == Costs.INFINITE ? highest : Math.max(highest, cost);
      }
      if (cluster.keepsTrees()) {
        dijkstra.writeTree(cluster.page, cluster.tree(entrance));
      }
    }
    cluster.highestCost = highest;
    cluster.costShift = Cluster.shiftFor(highest);
    for (int entrance = 0; entrance < count; entrance++) {
      for (int other = 0; other < count; other++) {
        long cost = costs[entrance * count + other];
        // Costs are rounded up, so that no path can gain by passing through a third entrance.
        cluster.page[cluster.row(entrance) + other] =
            cost == Costs.INFINITE
                ? Cluster.NO_PATH
                : (int) -(-cost >> cluster.costShift) << Cluster.EDGE_BITS;
      }
      cluster.listReachable(entrance);
    }
  }

  /**
   * Computes the shortest path tree of one entrance, for a cluster that does not store its trees.
   */
  void writeTree(Level1Cluster cluster, int entrance, int[] tree) {
    copy.load(cluster, layout.width(cluster), layout.height(cluster));
    dijkstra.searchFrom(cluster.localOf(entrance));
    dijkstra.writeTree(tree, 0);
  }
}
