package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Reads the shortest path trees of level 1 clusters. A path is read from its far end back to its
 * entrance.
 */
final class PathTrees extends QueryPart {
  /** The callbacks are asked about one step in this many. */
  private static final int SAMPLE_STRIDE = 3;

  private final int[] spare = new int[Level1Cluster.TREE_INTS];

  PathTrees(QueryContext context) {
    super(context);
  }

  /**
   * Returns the cost between an entrance and a local cell for a unit of one cell, or {@link
   * Costs#INFINITE}. The cluster must store its trees and be reversible.
   */
  long cost(Level1Cluster cluster, int entrance, int local, boolean towardEntrance) {
    int tree = cluster.tree(entrance);
    if (Level1Cluster.lastStep(cluster.page, tree, local) == Level1Cluster.UNREACHED) {
      return Costs.INFINITE;
    }
    long cost = 0;
    for (int at = local, root = cluster.localOf(entrance); at != root; ) {
      int step = Level1Cluster.lastStep(cluster.page, tree, at);
      int entered = towardEntrance ? at - Level1Cluster.offset(step) : at;
      int cell = terrain.cell(layout.x(cluster, entered), layout.y(cluster, entered));
      cost += terrain.cost(cell) * moves.length(step);
      at -= Level1Cluster.offset(step);
    }
    return cost;
  }

  /**
   * Estimates what the callbacks add to the stored path between two entrances. Obstacles are left
   * out, since the repair can often go around them.
   */
  long surcharge(Level1Cluster cluster, int from, int to, CallbackZones zones) {
    int tree = cluster.tree(from);
    long sum = 0;
    int surcharge = 0;
    for (int at = cluster.localOf(to), count = 0; at != cluster.localOf(from); count++) {
      int step = Level1Cluster.lastStep(cluster.page, tree, at);
      at -= Level1Cluster.offset(step);
      if (count % SAMPLE_STRIDE == 0) {
        int least = zones.leastSurcharge(layout.x(cluster, at), layout.y(cluster, at), step);
        surcharge = least < CallbackZones.OBSTACLE ? least : 0;
      }
      sum += surcharge * moves.length(step);
    }
    return sum;
  }

  /** Appends the steps from an entrance to a local cell, last first, each with the given flags. */
  void addBackward(Level1Cluster cluster, int entrance, int local, int mark, IntArrayList path) {
    int[] ints = cluster.keepsTrees() ? cluster.page : spare;
    int tree = cluster.keepsTrees() ? cluster.tree(entrance) : 0;
    if (!cluster.keepsTrees()) {
      context.graph.writeTree(cluster, entrance, spare);
    }
    int first = path.size();
    for (int at = local, root = cluster.localOf(entrance); at != root; ) {
      int step = Level1Cluster.lastStep(ints, tree, at);
      path.add(step | mark);
      at -= Level1Cluster.offset(step);
    }
    StepList.markEntrance(path, first);
  }
}
