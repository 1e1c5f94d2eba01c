package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import it.unimi.dsi.fastutil.HashCommon;

/**
 * Builds a level 2 cluster. It numbers the nodes, and fills each row by Dijkstra's algorithm over
 * the abstract edges of the children.
 *
 * <p>Each entry is the minimum over the edges into its node, and only one row can satisfy that at
 * every node. A row that still satisfies it after an edit is therefore kept, since a new search
 * would find the same row.
 */
final class Level2Builder implements Expander {
  /** With more nodes, a cluster's rows would take too much memory. */
  private static final int MOST_NODES = 152;

  /**
   * This is added to each edge, so that despite rounding, one edge across a child always beats two.
   */
  private static final int EDGE_PENALTY = 2;

  private final Arena arena;
  private final Search search = new Search(MOST_NODES);
  private Level2Cluster cluster = new Level2Cluster(0, 0);

  Level2Builder(Arena arena) {
    this.arena = arena;
  }

  /**
   * Updates a cluster from its children, which must be up to date, and keeps the rows that still
   * hold.
   */
  void update(Level2Cluster updated) {
    cluster = updated;
    long shapeHash = numberNodes();
    cluster.builtRows = shapeHash == cluster.shapeHash ? cluster.builtRows : 0;
    cluster.shapeHash = shapeHash;
    arena.resize(cluster, cluster.tableLength());
    for (int index = 0; index < cluster.children.length && !cluster.isOvercrowded; index++) {
      if (cluster.isInUse(index)) {
        listNodes(index);
      }
    }
    for (int index = 0; index < cluster.children.length; index++) {
      if (cluster.isInUse(index) && cluster.child(index).hasChanged) {
        cluster.child(index).hasChanged = false;
        for (long rest = cluster.builtRows; rest != 0; rest &= rest - 1) {
          cluster.builtRows ^= holds(Long.numberOfTrailingZeros(rest), index) ? 0 : rest & -rest;
        }
      }
    }
  }

  /** Numbers the nodes, and returns the value for {@link Level2Cluster#shapeHash}. */
  private long numberNodes() {
    long highest = 0;
    long shapeHash = (long) cluster.columns * Level2Cluster.SPLIT + cluster.rows;
    boolean overcrowded = false;
    for (int index = 0; index < cluster.children.length; index++) {
      if (cluster.isInUse(index)) {
        Level1Cluster child = cluster.child(index);
        highest += 2 * child.highestCost;
        overcrowded |= child.isOvercrowded;
        shapeHash = HashCommon.mix(shapeHash + (child.firstEntrances | child.entranceCount)) + 1;
      }
    }
    int entrances = 0;
    cluster.firstEntrances = 0;
    for (int side = 0; side < Entrance.SIDES; side++) {
      cluster.firstEntrances |= (long) (entrances & 0xFF) << (side << 3);
      entrances = numberSide(side, true, entrances);
    }
    int nodes = entrances;
    for (int side = 0; side < Entrance.LINK_END; side++) {
      nodes = numberSide(side, false, nodes);
    }
    cluster.isOvercrowded = overcrowded || entrances > Cluster.MOST_ENTRANCES || nodes > MOST_NODES;
    cluster.entranceCount = cluster.isOvercrowded ? 0 : entrances;
    cluster.nodeCount = cluster.isOvercrowded ? 0 : nodes;
    cluster.costShift = Cluster.shiftFor(highest);
    return shapeHash + cluster.costShift;
  }

  /**
   * Numbers the entrances on one side of each child, either where that side is on the outside of
   * the cluster or where it is inside. Returns the next free node.
   */
  private int numberSide(int side, boolean outer, int first) {
    int node = first;
    for (int index = 0; index < cluster.children.length; index++) {
      if (!cluster.isInUse(index) || isOuter(index, side) != outer) {
        continue;
      }
      if (outer || ownsInner(side)) {
        cluster.firstNodes[index * Entrance.SIDES + side] = (byte) node;
        node += cluster.child(index).entrancesOn(side);
      } else {
        int before = index + Directions.dx(side) + Level2Cluster.SPLIT * Directions.dy(side);
        cluster.firstNodes[index * Entrance.SIDES + side] =
            (byte) cluster.node(before, Directions.opposite(side), 0);
      }
    }
    return node;
  }

  private boolean isOuter(int index, int side) {
    int column = index % Level2Cluster.SPLIT + Directions.dx(side);
    int row = index / Level2Cluster.SPLIT + Directions.dy(side);
    return side == Entrance.LINK_END
        || column < 0
        || row < 0
        || column == cluster.columns
        || row == cluster.rows;
  }

  private static boolean ownsInner(int side) {
    return side == Directions.EAST || side == Directions.SOUTH;
  }

  private void listNodes(int index) {
    Level1Cluster child = cluster.child(index);
    for (int i = 0; i < child.entranceCount; i++) {
      int entrance = child.entrance(i);
      if (isOwn(cluster.node(index, entrance), entrance)) {
        cluster.setEntrance(
            cluster.node(index, entrance),
            Entrance.inParent(entrance, index, child.left - cluster.left, child.top - cluster.top));
      }
    }
  }

  /**
   * Whether a node belongs to the child that has this entrance. An inner node lies in two children,
   * and belongs to the western or northern one.
   */
  private boolean isOwn(int node, int entrance) {
    return node < cluster.entranceCount || ownsInner(Entrance.side(entrance));
  }

  /** Returns the entry that results from following an entry with an edge across a child. */
  private long after(long entry, Level1Cluster child, int from, int to, boolean own) {
    long cost = (child.cost(child.row(from), to) >> cluster.costShift) + EDGE_PENALTY;
    return (entry & ~Cluster.LAST_EDGE)
        + (cost << Cluster.EDGE_BITS)
        + (own ? 0 : Level2Cluster.FROM_BEYOND)
        + from;
  }

  /** Whether an entrance's row is still consistent with all the edges across one child. */
  private boolean holds(int source, int index) {
    Level1Cluster child = cluster.child(index);
    int row = cluster.row(source);
    for (int to = 0; to < child.entranceCount; to++) {
      int node = cluster.node(index, child.entrance(to));
      boolean own = isOwn(node, child.entrance(to));
      long least = Cluster.NO_PATH;
      for (int from = 0; from < child.entranceCount; from++) {
        if ((child.reachable(child.row(from)) >> to & 1) != 0) {
          int before = cluster.page[row + cluster.node(index, child.entrance(from))];
          least = Math.min(least, after(before, child, from, to, own));
        }
      }
      int entry = cluster.page[row + node];
      boolean crossesChild =
          node != source
              && entry != Cluster.NO_PATH
              && ((entry & Level2Cluster.FROM_BEYOND) == 0) == own;
      if (crossesChild ? least != entry : least < entry) {
        return false;
      }
    }
    return true;
  }

  void buildRow(Level2Cluster built, int entrance) {
    cluster = built;
    // The second argument is roughly the entry for crossing a child. It only tunes the open list.
    search.reset(
        this, ((2 * cluster.child(0).highestCost) >> cluster.costShift) << Cluster.EDGE_BITS);
    search.open(entrance, 0, 0, 0);
    search.run(Long.MAX_VALUE);
    int row = cluster.row(entrance);
    for (int node = 0; node < cluster.nodeCount; node++) {
      cluster.page[row + node] = (int) Math.min(search.gCost(node), Cluster.NO_PATH);
    }
    cluster.listReachable(entrance);
    cluster.builtRows |= 1L << entrance;
  }

  /**
   * A node's g-cost is its entry. A path that reached an inner node through one child only needs to
   * go on through the other.
   */
  @Override
  public void expand(int node, long entry, int arrival) {
    if (entry != 0 && node < cluster.entranceCount) {
      return;
    }
    int index = cluster.childCrossed(node, entry == 0 ? 0 : ~(int) entry);
    Level1Cluster child = cluster.child(index);
    int from = cluster.entranceIn(index, node);
    for (long rest = child.reachable(child.row(from)); rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      int next = cluster.node(index, child.entrance(to));
      long nextEntry = after(entry, child, from, to, isOwn(next, child.entrance(to)));
      if (search.improves(next, nextEntry)) {
        search.open(next, nextEntry, 0, 0);
      }
    }
  }
}
