package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Where one query's callbacks are known to matter. At first that is nowhere. Each way that they
 * spoil teaches more, and once they have proved to hold over a whole zone, doors are probed for
 * more.
 */
final class Hazards extends QueryPart {
  /** The {@link #surcharge} of a step that the callbacks forbid or make steep. */
  static final int OBSTACLE = 1 << 29;

  /** The {@link #surcharge} of a step that the grid does not have. */
  private static final int NO_STEP = OBSTACLE + 1;

  /** How many tiles further avoided cells on the lines are followed. */
  static final int MOST_SPREAD = 2;

  /** How many cells to the side a step may be moved, for half its cost again. */
  private static final int SIDESTEP = 4;

  /** A surcharge of so many times the lowest cost is steep. */
  private static final int STEEP = 8;

  private final Frontier frontier;
  private final IntArrayList marked = new IntArrayList(64);

  /** For each tile, the passage that it is known to need. */
  private final Passage[] needs;

  /** The least that every tile needs. */
  private Passage everywhere = Passage.BY_DOORS;

  private boolean outdated;

  Hazards(QueryContext context, Frontier frontier) {
    super(context);
    this.frontier = frontier;
    needs = new Passage[tiling.tileCount()];
    Arrays.fill(needs, Passage.BY_DOORS);
  }

  void forget() {
    everywhere = Passage.BY_DOORS;
    while (!marked.isEmpty()) {
      needs[marked.popInt()] = Passage.BY_DOORS;
    }
  }

  /** Notes what the tiles within so many cells of one need. Returns whether that is news. */
  boolean learn(int x, int y, int margin, Passage passage) {
    boolean news = false;
    for (int direction = Directions.STRAIGHT_COUNT; direction < Directions.COUNT; direction++) {
      int column = tiling.columnAt(x + margin * Directions.dx(direction));
      int row = tiling.rowAt(y + margin * Directions.dy(direction));
      if (mark(column, row, passage)) {
        news = true;
        spread(column, row, passage == Passage.BY_CELLS ? MOST_SPREAD : 0);
      }
    }
    return news;
  }

  private boolean mark(int column, int row, Passage passage) {
    int tile = tiling.index(column, row);
    if (needs[tile] == passage || everywhere == passage || needs[tile] == Passage.BY_CELLS) {
      return false;
    }
    if (needs[tile] == Passage.BY_DOORS) {
      marked.add(tile);
    }
    needs[tile] = passage;
    return true;
  }

  /**
   * The cells of a tile lead into the next only by its doors, unless that is gone through by cells
   * too.
   */
  void spread(int column, int row, int further) {
    for (int side = 0; side < Directions.STRAIGHT_COUNT && further > 0; side++) {
      int nextColumn = tiling.columnBeside(column, side);
      int nextRow = tiling.rowBeside(row, side);
      Passage taken = frontier.passageAt(nextColumn, nextRow);
      if (taken != Passage.BY_CELLS
          && tiling.hasNeighbor(column, row, side)
          && isObstructed(tiling.tile(column, row), side)
          && mark(nextColumn, nextRow, Passage.BY_CELLS)) {
        outdated |= taken != null;
        spread(nextColumn, nextRow, further - 1);
      }
    }
  }

  /** Whether the callbacks forbid a step along one side of a tile, or make one steep. */
  private boolean isObstructed(Tile tile, int side) {
    int forward = Directions.dx(side) != 0 ? Directions.SOUTH : Directions.EAST;
    for (int along = 0; along <= tiling.sideLength(tile, side); along++) {
      int door = tiling.doorAt(tile, side, along, 0);
      int x = terrain.wrapX(tile.left + Door.column(door));
      int y = terrain.wrapY(tile.top + Door.row(door));
      if (surcharge(x, y, forward) == OBSTACLE
          || surcharge(x, y, Directions.opposite(forward)) == OBSTACLE) {
        return true;
      }
    }
    return false;
  }

  /** Whether a tile has turned out to need more care than the search had given it. Clears that. */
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
    everywhere = Passage.BY_SAMPLES;
  }

  /** What a tile is known to need. */
  Passage need(Tile tile) {
    Passage known = needs[tiling.index(tile.firstColumn, tile.firstRow)];
    return known == Passage.BY_DOORS ? everywhere : known;
  }

  /** Whether a tile of a cluster that is up to date needs more than its doors. */
  boolean touch(Cluster cluster) {
    for (int index = 0; index < cluster.tiles.length && areKnown(); index++) {
      if (cluster.isInUse(index) && need(cluster.tile(index)) != Passage.BY_DOORS) {
        return true;
      }
    }
    return false;
  }

  /**
   * The least that the callbacks add to a step, or to one like it a little way to either side,
   * where a band would find it. A search that hopes for too much is put right later, and one that
   * fears too much never is.
   */
  int leastSurcharge(int x, int y, int direction) {
    int least = surcharge(x, y, direction);
    int reach = Directions.isDiagonal(direction) ? SIDESTEP * 3 / 4 : SIDESTEP;
    for (int by = -reach; by <= reach && least > 0; by++) {
      int besideX = terrain.wrapX(x + by * Directions.dy(direction));
      int besideY = terrain.wrapY(y - by * Directions.dx(direction));
      int beside = surcharge(besideX, besideY, direction);
      if (beside < least) {
        least = Math.min(least, beside + context.graph.ground.cost(besideX, besideY) / 2);
      }
    }
    return least;
  }

  /**
   * What the callbacks add to the cell cost of a step, or {@link #OBSTACLE} or {@link #NO_STEP}.
   */
  int surcharge(int x, int y, int direction) {
    if (!terrain.contains(x, y)
        || context.graph.ground.cost(x, y) == Costs.CLOSED
        || !Steps.allows(terrain, moves, terrain.cell(x, y), direction)) {
      return NO_STEP;
    }
    int toX = terrain.wrapX(x + Directions.dx(direction));
    int toY = terrain.wrapY(y + Directions.dy(direction));
    int plain = context.graph.ground.cost(toX, toY);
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
