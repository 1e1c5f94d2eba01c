package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/**
 * A copy of one level 1 cluster's cells and steps, small enough for the processor's fastest cache.
 * It has no step that leaves the cluster, and depends on no cell outside it.
 */
final class LocalGrid {
  /**
   * The length of the arrays of local cells. It is a power of two, so that a masked index needs no
   * bounds check.
   */
  static final int CAPACITY = 512;

  private final SizedGrid grid;
  private final Terrain terrain;
  private final Moves moves;

  /**
   * The cost of each local cell, or {@link Costs#CLOSED} if it is blocked or outside the cluster.
   */
  final int[] costs = new int[CAPACITY];

  // One bit for each cell, with an empty margin all round. The first array marks the open cells,
  // and the second the cells whose steps are changed by edges.
  private final int[] openRows = new int[Level1Cluster.SIDE + 2];
  private final int[] edgedRows = new int[Level1Cluster.SIDE + 2];

  final byte[] openNeighbors = new byte[CAPACITY];
  final byte[] steps = new byte[CAPACITY];
  final boolean[] level = new boolean[CAPACITY];
  final byte[] phases = new byte[CAPACITY];

  /** For each local cell and direction, the cost that an edge adds to the step, in hundredths. */
  final int[] tolls = new int[Level1Cluster.CELL_COUNT * Directions.COUNT];

  int cheapest;
  int highestToll;
  private boolean hasEdges;

  LocalGrid(SizedGrid grid) {
    this.grid = grid;
    terrain = grid.terrain;
    moves = grid.moves;

    // Every cluster begins at even coordinates, so all clusters have the same hex phases.
    for (int local = 0; local < Level1Cluster.CELL_COUNT; local++) {
      phases[local] = (byte) moves.phase(local % Level1Cluster.SIDE, local / Level1Cluster.SIDE);
    }
  }

  /** Copies a cluster up to its last column and row. */
  void load(Level1Cluster cluster, int lastColumn, int lastRow) {
    loadCosts(cluster, lastColumn, lastRow);
    Arrays.fill(edgedRows, 0);
    if (highestToll != 0) {
      Arrays.fill(tolls, 0);
    }
    highestToll = 0;
    hasEdges = false;
    boolean mayHaveEdges = terrain.hasBarriers();
    for (int row = 0; row <= lastRow; row++) {
      for (int rest = openRows[row + 1] >> 1; rest != 0; rest &= rest - 1) {
        int column = Integer.numberOfTrailingZeros(rest);
        int local = Level1Cluster.local(column, row);
        int open = neighborsIn(openRows, column, row);
        openNeighbors[local] = (byte) open;
        steps[local] = (byte) moves.legal(phases[local], open);
        int cell =
            terrain.cell(terrain.wrapX(cluster.left + column), terrain.wrapY(cluster.top + row));
        level[local] = !grid.size.isLarge() && terrain.isLevel(moves, cell);
        if (mayHaveEdges && !grid.isClear(cell)) {
          loadEdges(local, cell);
        }
      }
    }
    for (int local = 0; hasEdges && local < Level1Cluster.CELL_COUNT; local++) {
      int column = local % Level1Cluster.SIDE;
      int row = local / Level1Cluster.SIDE;
      level[local] &=
          ((edgedRows[row] | edgedRows[row + 1] | edgedRows[row + 2]) >> column & 7) == 0;
    }
  }

  private void loadCosts(Level1Cluster cluster, int lastColumn, int lastRow) {
    Arrays.fill(costs, 0, Level1Cluster.CELL_COUNT, Costs.CLOSED);
    Arrays.fill(openRows, 0);
    cheapest = Integer.MAX_VALUE;

    for (int row = 0; row <= lastRow; row++) {
      int y = terrain.wrapY(cluster.top + row);
      for (int column = 0; column <= lastColumn; column++) {
        int cost = grid.cost(terrain.wrapX(cluster.left + column), y);
        if (cost != Costs.CLOSED) {
          costs[Level1Cluster.local(column, row)] = cost;
          openRows[row + 1] |= 2 << column;
          cheapest = Math.min(cheapest, cost);
        }
      }
    }
  }

  private static int neighborsIn(int[] rows, int column, int row) {
    return Directions.ofWindow(
        rows[row] >> column, rows[row + 1] >> column, rows[row + 2] >> column);
  }

  /** Applies the edges to the steps from a cell. */
  private void loadEdges(int local, int cell) {
    int out = grid.out(cell) & steps[local];
    boolean isAffected = (byte) out != steps[local];
    steps[local] = (byte) out;
    for (int rest = terrain.edges().highestToll() == 0 ? 0 : out; rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      long untolled = costs[local + Level1Cluster.offset(direction)] * moves.length(direction);
      int toll = (int) ((grid.price(cell, direction) - untolled) / Costs.STRAIGHT);
      tolls[local * Directions.COUNT + direction] = toll;
      highestToll = Math.max(highestToll, toll);
      isAffected |= toll != 0;
    }
    if (isAffected) {
      hasEdges = true;
      edgedRows[local / Level1Cluster.SIDE + 1] |= 2 << (local % Level1Cluster.SIDE);
    }
  }

  boolean isOpen(int local) {
    return costs[local] != Costs.CLOSED;
  }

  /** See {@link Level1Cluster#isReversible}. */
  boolean isReversible() {
    for (int local = 0; hasEdges && local < Level1Cluster.CELL_COUNT; local++) {
      for (int rest = isOpen(local) ? steps[local] & 0xFF : 0; rest != 0; rest &= rest - 1) {
        int direction = Directions.first(rest);
        if (!Directions.has(
            steps[local + Level1Cluster.offset(direction)], Directions.opposite(direction))) {
          return false;
        }
      }
    }
    return highestToll == 0;
  }
}
