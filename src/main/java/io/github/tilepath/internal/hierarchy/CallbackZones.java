package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Records the clusters in which the current query's callbacks ({@code avoiding} and {@code
 * stepCost}) are known to matter, and the {@link Detail} that each needs. A query starts with none.
 * Whenever the callbacks block a path or make it cost more, the clusters there are marked for the
 * next round.
 */
final class CallbackZones extends QueryPart {
  /**
   * The {@link #surcharge} of a step that the callbacks forbid, or raise by {@link #STEEP} or more.
   */
  static final int OBSTACLE = 1 << 29;

  /** The {@link #surcharge} of a step that the grid does not have. */
  private static final int NO_STEP = OBSTACLE + 1;

  /** One call of {@link #spread} follows an obstacle through at most this many clusters. */
  static final int MOST_SPREAD = 2;

  /**
   * A sample assumes that a step can be moved this many cells to the side, for half a step's cost.
   */
  private static final int SIDESTEP = 4;

  /** A surcharge of this many times the cost of cheap ground makes a step an obstacle. */
  private static final int STEEP = 8;

  private final Frontier frontier;
  private final IntArrayList marked = new IntArrayList(64);

  /** For each level 1 cluster, the detail that it is known to need. */
  private final Detail[] needs;

  /** The detail of the clusters that are not marked. */
  private Detail everywhere = Detail.ENTRANCES;

  private boolean outdated;

  CallbackZones(QueryContext context, Frontier frontier) {
    super(context);
    this.frontier = frontier;
    needs = new Detail[layout.level1Count()];
    Arrays.fill(needs, Detail.ENTRANCES);
  }

  void forget() {
    everywhere = Detail.ENTRANCES;
    while (!marked.isEmpty()) {
      needs[marked.popInt()] = Detail.ENTRANCES;
    }
  }

  /** Marks the clusters within a margin of a cell, and returns whether any mark is new. */
  boolean learn(int x, int y, int margin, Detail detail) {
    boolean isNew = false;
    for (int direction = Directions.STRAIGHT_COUNT; direction < Directions.COUNT; direction++) {
      int column = layout.columnAt(x + margin * Directions.dx(direction));
      int row = layout.rowAt(y + margin * Directions.dy(direction));
      if (mark(column, row, detail)) {
        isNew = true;
        spread(column, row, detail == Detail.CELLS ? MOST_SPREAD : 0);
      }
    }
    return isNew;
  }

  private boolean mark(int column, int row, Detail detail) {
    int cluster = layout.index(column, row);
    if (needs[cluster] == detail || everywhere == detail || needs[cluster] == Detail.CELLS) {
      return false;
    }
    if (needs[cluster] == Detail.ENTRANCES) {
      marked.add(cluster);
    }
    needs[cluster] = detail;
    return true;
  }

  /**
   * Marks the neighbours of a cluster that is searched cell by cell, wherever an obstacle lies on
   * the border that they share. Paths could otherwise cross that border only at its entrances,
   * which the obstacle may cover while it leaves a gap elsewhere.
   */
  void spread(int column, int row, int further) {
    for (int side = 0; side < Directions.STRAIGHT_COUNT && further > 0; side++) {
      int nextColumn = layout.columnBeside(column, side);
      int nextRow = layout.rowBeside(row, side);
      Detail taken = frontier.detailAt(nextColumn, nextRow);
      if (taken != Detail.CELLS
          && layout.hasNeighbor(column, row, side)
          && isObstructed(layout.level1(column, row), side)
          && mark(nextColumn, nextRow, Detail.CELLS)) {
        outdated |= taken != null;
        spread(nextColumn, nextRow, further - 1);
      }
    }
  }

  /** Whether the callbacks make any step along one side of a cluster an obstacle. */
  private boolean isObstructed(Level1Cluster cluster, int side) {
    int forward = Directions.dx(side) != 0 ? Directions.SOUTH : Directions.EAST;
    for (int along = 0; along <= layout.sideLength(cluster, side); along++) {
      int entrance = layout.entranceAt(cluster, side, along, 0);
      int x = terrain.wrapX(cluster.left + Entrance.column(entrance));
      int y = terrain.wrapY(cluster.top + Entrance.row(entrance));
      if (surcharge(x, y, forward) == OBSTACLE
          || surcharge(x, y, Directions.opposite(forward)) == OBSTACLE) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether this round has marked a cluster that it had already crossed in less detail. The round
   * may then have missed a path.
   */
  boolean areOutdated() {
    return outdated;
  }

  void startRound() {
    outdated = false;
  }

  boolean areKnown() {
    return !marked.isEmpty();
  }

  void sampleEverywhere() {
    everywhere = Detail.SAMPLES;
  }

  /** The detail that a level 1 cluster is known to need. */
  Detail need(Level1Cluster cluster) {
    Detail known = needs[layout.index(cluster.firstColumn, cluster.firstRow)];
    return known == Detail.ENTRANCES ? everywhere : known;
  }

  /** Whether any child of a built level 2 cluster needs more detail than its entrances. */
  boolean affect(Level2Cluster parent) {
    for (int index = 0; index < parent.children.length && areKnown(); index++) {
      if (parent.isInUse(index) && need(parent.child(index)) != Detail.ENTRANCES) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the lowest surcharge of a step and of the parallel steps beside it, to which the repair
   * could move it. The estimate is low on purpose. Refinement corrects a path that was priced too
   * low, but a path that was priced too high is never looked at again.
   */
  int leastSurcharge(int x, int y, int direction) {
    int least = surcharge(x, y, direction);
    int reach = Directions.isDiagonal(direction) ? SIDESTEP * 3 / 4 : SIDESTEP;
    for (int by = -reach; by <= reach && least > 0; by++) {
      int besideX = terrain.wrapX(x + by * Directions.dy(direction));
      int besideY = terrain.wrapY(y - by * Directions.dx(direction));
      int beside = surcharge(besideX, besideY, direction);
      if (beside < least) {
        least = Math.min(least, beside + context.graph.grid.cost(besideX, besideY) / 2);
      }
    }
    return least;
  }

  /**
   * Returns what the callbacks add to the cell cost of a step, or {@link #OBSTACLE} or {@link
   * #NO_STEP}.
   */
  int surcharge(int x, int y, int direction) {
    if (!terrain.contains(x, y)
        || context.graph.grid.cost(x, y) == Costs.CLOSED
        || !Steps.allows(terrain, moves, terrain.cell(x, y), direction)) {
      return NO_STEP;
    }
    int toX = terrain.wrapX(x + Directions.dx(direction));
    int toY = terrain.wrapY(y + Directions.dy(direction));
    int plain = context.graph.grid.cost(toX, toY);
    if (plain == Costs.CLOSED) {
      return NO_STEP;
    }
    int cost =
        unit.avoids(terrain, toX, toY)
            ? Costs.CLOSED
            : unit.stepCost(terrain, x, y, toX, toY, plain);
    return cost == Costs.CLOSED || cost - plain >= STEEP * context.lowCost()
        ? OBSTACLE
        : cost - plain;
  }
}
